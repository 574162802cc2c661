use crate::notation::odds;

#[test]
fn agrees_with_other_calculators() {
    let battles: Vec<_> =
        include_str!("reference.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    assert!(battles.len() > 150);
    for line in battles {
        let [place, attacker, defender, expected, tolerance] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let got = odds(place, attacker, defender);
        for (chance, expected) in got.into_iter().zip(expected.split(' ')) {
            assert!(
                (chance - expected.parse::<f64>().unwrap()).abs() <= tolerance.parse().unwrap(),
                "{line}: got {got:?}"
            );
        }
    }
}
