//! The grid itself. Only the cells in or near view exist, so that 50,000 scroll as 50 do.

use std::ops::Range;

use combat_site::browser::on_window;
use combat_site::prelude::*;
use combat_tower::{Balance, KillEstimate, Metric, Tier};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::web_sys::Element;

use super::heat::Heat;
use crate::figures::{MARK, compact, paired};

/// In CSS pixels. The style sheet takes them from here.
const CELL_WIDTH: i32 = 66;
const ROW_HEIGHT: i32 = 44;
const NAME_WIDTH: i32 = 110;
const HEADER_HEIGHT: i32 = 52;
const TALLEST: i32 = HEADER_HEIGHT + 12 * ROW_HEIGHT;
/// The cells drawn change this many at a time, and reach at least this far past the view.
const STRIDE: usize = 2;
const PAGE: usize = 10;

/// A row and a column.
pub(super) type Place = (usize, usize);

#[derive(Clone, PartialEq)]
struct Window {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Window {
    fn at(top: i32, left: i32, width: i32) -> Self {
        let span = |start: i32, length: i32, size: i32| {
            let first = (start.max(0) / size) as usize / STRIDE * STRIDE;
            first.saturating_sub(STRIDE)..first + (length / size) as usize + 2 * STRIDE
        };
        Self { rows: span(top, TALLEST - HEADER_HEIGHT, ROW_HEIGHT), columns: span(left, width, CELL_WIDTH) }
    }
}

/// `choose` is told of the cell that was picked, and whether to open it.
pub(super) fn grid(live: Live<Balance>, heat: Memo<Heat>, choose: impl Fn(Place, bool) + Copy + 'static) -> AnyView {
    let element = NodeRef::<leptos::html::Div>::new();
    let scrolled = RwSignal::new(Window::at(0, 0, 10 * CELL_WIDTH));
    let window = Memo::new(move |_| scrolled.get());
    let measure = move || {
        if let Some(grid) = element.get() {
            scrolled.set(Window::at(grid.scroll_top(), grid.scroll_left(), grid.client_width()));
        }
    };
    Effect::new(move |_| measure());
    on_window("resize", move |_| untrack(measure));
    let chosen =
        Memo::new(move |_| live.get().matchup.as_ref().map_or((0, 0), |matchup| (matchup.row, matchup.column)));
    let size = Memo::new(move |_| (live.get().tiers.len(), live.get().enemies.len()));
    Effect::new(move |_| element.get().into_iter().for_each(|grid| bring_into_view(&grid, chosen.get())));

    let on_click =
        move |event: MouseEvent| clicked_place(&event).into_iter().for_each(|place| untrack(|| choose(place, true)));
    let on_key = move |event: KeyboardEvent| {
        if let Some(place) = after_key(&event.key(), chosen.get_untracked(), size.get_untracked()) {
            event.prevent_default();
            untrack(|| choose(place, event.key() == "Enter"));
        }
    };
    let active = move || {
        let ((row, column), window) = (chosen.get(), window.get());
        (window.rows.contains(&row) && window.columns.contains(&column)).then(|| cell_id((row, column)))
    };
    view! {
        <div class="matrix" role="grid" tabindex="0" aria-label="Towers against enemies" node_ref=element
            aria-rowcount=move || (size.get().0 + 1).to_string() aria-colcount=move || (size.get().1 + 1).to_string()
            aria-activedescendant=active
            style=("--cell-width", pixels(CELL_WIDTH)) style=("--row-height", pixels(ROW_HEIGHT))
            style=("--name-width", pixels(NAME_WIDTH)) style=("--header-height", pixels(HEADER_HEIGHT))
            style:max-height=pixels(TALLEST)
            on:scroll=move |_| untrack(measure) on:click=on_click on:keydown=on_key>
            {live.view(move |balance| cells(balance, heat.get(), &window.get(), chosen.get()))}
        </div>
    }
    .into_any()
}

fn pixels(length: i32) -> String {
    format!("{length}px")
}

fn cell_id((row, column): Place) -> String {
    format!("cell-{row}-{column}")
}

fn clicked_place(event: &MouseEvent) -> Option<Place> {
    let id = event_target::<Element>(event).id();
    let (row, column) = id.strip_prefix("cell-")?.split_once('-')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

fn after_key(key: &str, (row, column): Place, (rows, columns): Place) -> Option<Place> {
    let (row, column) = match key {
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (row + 1, column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, column + 1),
        "PageUp" => (row.saturating_sub(PAGE), column),
        "PageDown" => (row + PAGE, column),
        "Home" => (row, 0),
        "End" => (row, columns),
        "Enter" => (row, column),
        _ => return None,
    };
    Some((row.min(rows.checked_sub(1)?), column.min(columns.checked_sub(1)?)))
}

fn bring_into_view(grid: &Element, (row, column): Place) {
    let nearest = |now: i32, start: i32, size: i32, room: i32| now.max(start + size - room).min(start);
    let (top, left) = (row as i32 * ROW_HEIGHT, column as i32 * CELL_WIDTH);
    grid.set_scroll_top(nearest(grid.scroll_top(), top, ROW_HEIGHT, grid.client_height() - HEADER_HEIGHT));
    grid.set_scroll_left(nearest(grid.scroll_left(), left, CELL_WIDTH, grid.client_width() - NAME_WIDTH));
}

fn cells(balance: &Balance, heat: Heat, window: &Window, chosen: Place) -> AnyView {
    let within = |range: &Range<usize>, count: usize| range.start.min(count)..range.end.min(count);
    let (row_count, column_count) = (balance.tiers.len(), balance.enemies.len());
    let (rows, columns) = (within(&window.rows, row_count), within(&window.columns, column_count));
    let heading = |column: usize| {
        let name = &balance.enemies[column].name;
        view! {
            <div role="columnheader" aria-colindex=(column + 2).to_string() title=name.clone() class=if column == chosen.1 { "chosen" } else { "" }>
                <span>{name.clone()}</span>
            </div>
        }
    };
    let line = |row: usize| {
        let tier = &balance.tiers[row];
        let cell = |column: usize| {
            let (text, class, title) = content(&balance.matrix[row][column], balance.metric, tier, heat);
            view! {
                <div role="gridcell" id=cell_id((row, column)) class=class title=title aria-colindex=(column + 2).to_string()
                    aria-selected=((row, column) == chosen).to_string()>{text}</div>
            }
        };
        view! {
            <div role="row" aria-rowindex=(row + 2).to_string() class=if tier.tier == 1 { "root" } else { "" }>
                <div role="rowheader" title=tier.name.clone() class=if row == chosen.0 { "chosen" } else { "" }>
                    <span>{tier.name.clone()}</span> " "
                    <small>{format!("Tier {} · {} gold", tier.tier, compact(tier.investment as f64))}</small>
                </div>
                {columns.clone().map(cell).collect_view()}
            </div>
        }
    };
    view! {
        <div role="rowgroup" class=if columns.len() == column_count { "whole" } else { "" }
            style:min-width=pixels(NAME_WIDTH + column_count as i32 * CELL_WIDTH)
            style:height=pixels(HEADER_HEIGHT + row_count as i32 * ROW_HEIGHT)
            style=("--above", pixels(rows.start as i32 * ROW_HEIGHT)) style=("--before", pixels(columns.start as i32 * CELL_WIDTH))>
            <div role="row" aria-rowindex="1">
                <div role="columnheader">"Tower"</div>
                {columns.clone().map(heading).collect_view()}
            </div>
            {rows.clone().map(line).collect_view()}
        </div>
    }
    .into_any()
}

/// A cell's text, class and tooltip.
fn content(cell: &KillEstimate, metric: Metric, tier: &Tier, heat: Heat) -> (String, String, String) {
    let figure = cell.figure(metric, tier);
    let (text, class) = match figure.finite() {
        _ if cell.cannot_hit => ("cannot hit".to_owned(), "out-of-reach".to_owned()),
        None if metric == Metric::DpsPer100Gold => ("free".to_owned(), "heat-0".to_owned()),
        None => ("never".to_owned(), "harmless".to_owned()),
        Some(0.0) => ("0".to_owned(), "harmless".to_owned()),
        Some(value) => (compact(value), format!("heat-{}", heat.shade(value))),
    };
    if figure.differs { (text + MARK, class, paired(figure)) } else { (text, class, String::new()) }
}
