/// How good a move is against one defender; the greater, the better.
///
/// Of moves that knock out equally soon, the surer is best, then the stronger. Priority comes first for a sure OHKO.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Merit {
    sooner: u64,
    priority: i8,
    accuracy: u8,
    damage: u32,
}

impl Merit {
    pub(crate) fn new(ko_within: &[f64], priority: i8, hit_chance: f64, [min, max]: [u32; 2]) -> Self {
        let sooner = rounded(ko_within.iter().sum());
        Self {
            sooner,
            priority: if ko_within[0] == 1.0 { priority } else { 0 },
            accuracy: if sooner > 0 { (hit_chance * 100.0) as u8 } else { 0 },
            damage: min + max,
        }
    }

    /// Whether it is better than any move whose chances by each turn add up to `total` or less.
    pub(crate) fn is_beyond(self, total: f64) -> bool {
        self.sooner > rounded(total) + 1
    }
}

/// So that the order of a sum cannot break a tie.
fn rounded(total: f64) -> u64 {
    (total * 1e9).round() as u64
}
