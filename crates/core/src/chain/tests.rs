use proptest::prelude::*;

use super::*;

/// A walk on 0..=goal that steps up with the given chance and stops at either end.
fn ruin(start: u32, goal: u32, up: f64, budget: &Budget) -> Result<Ending<u32>, OverBudget> {
    repeat([(start, 1.0)], budget, |&purse, next| {
        if purse > 0 && purse < goal {
            next.extend([(purse + 1, up), (purse - 1, 1.0 - up)]);
        }
    })
}

#[test]
fn gamblers_ruin_matches_its_closed_form() {
    let fair = ruin(30, 100, 0.5, &Budget::full()).unwrap();
    assert!((fair.chance(|&purse| purse == 100) - 0.3).abs() < 1e-13);
    let odds: f64 = 0.6 / 0.4;
    let unfair = ruin(5, 12, 0.4, &Budget::full()).unwrap();
    assert!((unfair.chance(|&purse| purse == 12) - (1.0 - odds.powi(5)) / (1.0 - odds.powi(12))).abs() < 1e-14);
    assert_eq!(unfair.endless, 0.0);
}

#[test]
fn a_cycle_that_is_hardly_ever_left_stays_accurate() {
    let ending = repeat([('a', 1.0)], &Budget::full(), |state, next| match state {
        'a' => next.extend([('b', 1.0 - 1e-15), ('x', 1e-15)]),
        'b' => next.extend([('a', 1.0 - 3e-15), ('y', 3e-15)]),
        _ => {}
    });
    assert!((ending.unwrap().chance(|&state| state == 'x') - 0.25).abs() < 1e-12);
}

#[test]
fn cycles_with_no_way_out_are_endless() {
    let ending = repeat([(0, 1.0)], &Budget::full(), |state, next| match state {
        0 => next.extend([(0, 0.2), (1, 0.2), (3, 0.2), (4, 0.4)]),
        1 => next.extend([(2, 1.0), (4, 0.0)]),
        2 => next.push((1, 1.0)),
        3 => next.push((3, 1.0)),
        _ => {}
    })
    .unwrap();
    assert!((ending.endless - 0.5).abs() < 1e-15);
    assert_eq!(ending.ends, [(4, 0.5)]);
}

#[test]
fn states_without_end_run_out_of_budget() {
    assert!(repeat([(0_u64, 1.0)], &Budget::of(100_000), |&count, next| next.push((count + 1, 1.0))).is_err());
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn visits_match_stepping_many_times(
        rows in prop::collection::vec((prop::collection::vec((0..60_usize, 1..10_u32), 0..4), 1..2000_u32), 1..60),
    ) {
        let size = rows.len();
        let mut chain = Chain::default();
        let mut moves = Vec::new();
        for (from, (targets, exit)) in rows.iter().enumerate() {
            // Some states leak fast and some slowly, so that both ways of draining a cycle are used.
            let exit = f64::from(if exit % 2 == 0 { *exit } else { 1 });
            let total = exit + targets.iter().map(|&(_, weight)| f64::from(weight)).sum::<f64>();
            let row = targets.iter().map(|&(to, weight)| (to % size, f64::from(weight) / total));
            moves.extend(row.clone().map(|(to, chance)| (from, to, chance)));
            chain.add_state(row, exit / total);
        }
        let mut expected = vec![0.0; size];
        let mut now = vec![1.0 / size as f64; size];
        let flow = chain.solve(now.iter().copied().enumerate(), &Budget::full()).unwrap();
        for _ in 0..1500 {
            expected.iter_mut().zip(&now).for_each(|(visits, chance)| *visits += chance);
            let mut next = vec![0.0; size];
            moves.iter().for_each(|&(from, to, chance)| next[to] += now[from] * chance);
            now = next;
        }
        for (got, expected) in flow.visits.iter().zip(expected) {
            prop_assert!((got - expected).abs() < 1e-11, "{got} against {expected}");
        }
    }
}
