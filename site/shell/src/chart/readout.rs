//! The values under the pointer.

use super::plot::{Kind, Mark, Plot, Point, Series};
use crate::widgets::Tone;

/// The place nearest to `x` that is worth reading out.
pub(super) fn snap(plot: &Plot, x: f64) -> f64 {
    let has_bars = plot.series.iter().any(|series| matches!(series.mark, Mark::Bars { .. }));
    if plot.x.kind == Kind::Whole && !has_bars {
        return x.round();
    }
    places(plot).min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs())).unwrap_or(x)
}

/// The next such place to the right of `x`, or to its left if `direction` is −1.
pub(super) fn next(plot: &Plot, x: Option<f64>, direction: f64) -> Option<f64> {
    let beyond = places(plot).filter(|place| x.is_none_or(|x| (place - x) * direction > 0.0));
    beyond.min_by(|a, b| (a * direction).total_cmp(&(b * direction))).or(x)
}

fn places(plot: &Plot) -> impl Iterator<Item = f64> {
    plot.series.iter().flat_map(|series| series.points.iter().map(|&(x, _)| x))
}

/// The name, colour and value of each series that has one at `x`.
pub(super) fn values(plot: &Plot, x: f64) -> Vec<(String, Tone, String)> {
    let named = plot.series.iter().filter(|series| !series.name.is_empty());
    named.filter_map(|series| Some((series.name.clone(), series.tone, value(plot, series, x)?))).collect()
}

fn value(plot: &Plot, series: &Series, x: f64) -> Option<String> {
    let points = &series.points;
    let y = match &series.mark {
        Mark::Line => between(points, x)?,
        Mark::Steps => between(points, x).and(points.iter().rfind(|point| point.0 <= x))?.1,
        Mark::Bars { width } => points.iter().find(|point| (point.0 - x).abs() <= width / 2.0)?.1,
        Mark::Dots => points.iter().find(|point| point.0 == x)?.1,
        Mark::Rule => return None,
        Mark::Band { other } => {
            // One edge may end before the other, and then stays where it ended.
            let edge = |points: &[Point]| between(points, x).or(points.last().map(|point| point.1));
            between(points, x).or(between(other, x))?;
            let (a, b) = (edge(points)?, edge(other)?);
            return Some(format!("{} to {}", plot.y.write(a.min(b)), plot.y.write(a.max(b))));
        }
    };
    Some(plot.y.write(y))
}

fn between(points: &[Point], x: f64) -> Option<f64> {
    let after = points.partition_point(|point| point.0 <= x);
    let (x0, y0) = *points.get(after.checked_sub(1)?)?;
    if x0 == x {
        return Some(y0);
    }
    let (x1, y1) = *points.get(after)?;
    Some(y0 + (y1 - y0) * (x - x0) / (x1 - x0))
}
