//! What a chart shows, apart from how it is drawn.

use combat_core::number;

use crate::widgets::Tone;

/// Lines longer than this are thinned: no screen shows more.
const MOST_POINTS: usize = 1200;

pub(super) type Point = (f64, f64);

#[derive(Clone, PartialEq)]
pub(super) enum Kind {
    Number,
    Whole,
    Chance,
    Named(Vec<String>),
}

/// An axis. It covers its data, and an upright one starts at 0.
#[derive(Clone, PartialEq)]
pub struct Axis {
    pub(super) title: String,
    pub(super) kind: Kind,
    pub(super) range: Option<(f64, f64)>,
}

impl Axis {
    /// For any numbers.
    pub fn number(title: &str) -> Self {
        Self { title: title.to_owned(), kind: Kind::Number, range: None }
    }

    /// For counts: its ticks are whole.
    pub fn whole(title: &str) -> Self {
        Self { kind: Kind::Whole, ..Self::number(title) }
    }

    /// For chances from 0 to 1, shown as percentages.
    pub fn chance(title: &str) -> Self {
        Self { kind: Kind::Chance, ..Self::number(title) }
    }

    /// For categories, which stand at 0, 1, 2 and so on.
    pub fn named(title: &str, names: Vec<String>) -> Self {
        Self { kind: Kind::Named(names), ..Self::number(title) }
    }

    /// Over a fixed range.
    #[must_use]
    pub fn between(self, low: f64, high: f64) -> Self {
        Self { range: Some((low, high)), ..self }
    }

    /// A value as the readout writes it.
    pub(super) fn write(&self, value: f64) -> String {
        match &self.kind {
            Kind::Chance => number::chance(value),
            Kind::Named(names) => names.get(value.round() as usize).cloned().unwrap_or_default(),
            _ => number::decimal(value),
        }
    }
}

#[derive(Clone, PartialEq)]
pub(super) enum Mark {
    Line,
    /// Each value holds until the next point.
    Steps,
    Bars {
        width: f64,
    },
    /// The area between the series' points and these.
    Band {
        other: Vec<Point>,
    },
    Dots,
    /// An upright line at the first point.
    Rule,
}

/// One thing drawn. Its points go from left to right. One with no name is left out of the key and the readout.
#[derive(Clone, PartialEq)]
pub struct Series {
    pub(super) name: String,
    pub(super) tone: Tone,
    pub(super) points: Vec<Point>,
    pub(super) mark: Mark,
    pub(super) dashed: bool,
}

impl Series {
    fn new(name: &str, tone: Tone, mut points: Vec<Point>, mark: Mark) -> Self {
        points.retain(|(x, y)| x.is_finite() && y.is_finite());
        if !matches!(mark, Mark::Bars { .. }) {
            let (stride, last, mut index) = (points.len().div_ceil(MOST_POINTS), points.len(), 0);
            points.retain(|_| {
                index += 1;
                (index - 1) % stride == 0 || index == last
            });
        }
        Self { name: name.to_owned(), tone, points, mark, dashed: false }
    }

    /// A line through the points.
    pub fn line(name: &str, tone: Tone, points: Vec<Point>) -> Self {
        Self::new(name, tone, points, Mark::Line)
    }

    /// A line on which each value holds until the next point.
    pub fn steps(name: &str, tone: Tone, points: Vec<Point>) -> Self {
        Self::new(name, tone, points, Mark::Steps)
    }

    /// Bars centred on the points, each `width` wide along the axis. Several series of bars share that width.
    pub fn bars(name: &str, tone: Tone, points: Vec<Point>, width: f64) -> Self {
        Self::new(name, tone, points, Mark::Bars { width })
    }

    /// The area between two lines.
    pub fn band(name: &str, tone: Tone, one_edge: Vec<Point>, other_edge: Vec<Point>) -> Self {
        Self::new(name, tone, one_edge, Mark::Band { other: Self::line(name, tone, other_edge).points })
    }

    /// A dot on each point.
    pub fn dots(name: &str, tone: Tone, points: Vec<Point>) -> Self {
        Self::new(name, tone, points, Mark::Dots)
    }

    /// An upright dashed line at `x`.
    pub fn rule(name: &str, tone: Tone, x: f64) -> Self {
        Self::new(name, tone, vec![(x, 0.0)], Mark::Rule).dashed()
    }

    /// With a dashed line.
    #[must_use]
    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    /// Every point that the axes must cover.
    pub(super) fn extent(&self) -> Vec<Point> {
        match &self.mark {
            Mark::Bars { width } => {
                self.points.iter().flat_map(|&(x, y)| [(x - width / 2.0, y), (x + width / 2.0, y)]).collect()
            }
            Mark::Band { other } => [&self.points[..], other].concat(),
            _ => self.points.clone(),
        }
    }
}

/// A whole chart.
#[derive(Clone, PartialEq)]
pub struct Plot {
    /// The level axis.
    pub x: Axis,
    /// The upright axis.
    pub y: Axis,
    /// Drawn in order, so later ones lie on top.
    pub series: Vec<Series>,
    /// What it shows, in a sentence with its main figures, for those who cannot see it.
    pub description: String,
}
