//! The roster's editor, which shows one unit at a time.

mod fields;
mod history;
mod names;
mod units;

use combat_site::browser::focus_field;
use combat_site::prelude::*;
use combat_tower::{Balance, name_key};
pub(crate) use fields::attack_fields;
use history::History;
pub(crate) use names::picker;
pub(crate) use units::List;
use units::name_in;

use crate::sheets;

const TWO_COLUMNS_FROM: f64 = 900.0;

/// Which unit is being edited. Choosing one also puts it in the roster's focus, which the results follow.
#[derive(Clone, Copy)]
pub(crate) struct Editor {
    pub(crate) form: Form,
    open_list: RwSignal<List>,
    wanted: [RwSignal<usize>; 4],
    names: [Memo<Vec<String>>; 4],
}

impl Editor {
    pub(crate) fn new() -> Self {
        let form = Form::current();
        let editor = Self {
            form,
            open_list: RwSignal::new(List::Enemies),
            wanted: List::ALL.map(|_| RwSignal::new(0)),
            names: List::ALL.map(|list| Memo::new(move |_| form.with(|roster| list.names(roster)))),
        };
        List::ALL.into_iter().for_each(|list| editor.follow_focus(list));
        editor
    }

    /// A link or an undo can move the focus too.
    fn follow_focus(self, list: List) {
        let focus = self.form.watch(&format!("focus.{}", list.focus_key()));
        Effect::new(move |_| {
            let (key, names) = (name_key(&focus.with(name_in)), self.names(list).read());
            let is_in_focus = |index: &usize| names.get(*index).is_some_and(|name| name_key(name) == key);
            let wanted = self.wanted[list as usize];
            if let Some(index) = [wanted.get_untracked()].into_iter().chain(0..names.len()).find(is_in_focus) {
                wanted.set(index);
            }
        });
    }

    pub(crate) fn names(self, list: List) -> Memo<Vec<String>> {
        self.names[list as usize]
    }

    pub(crate) fn count(self, list: List) -> usize {
        self.names(list).with(Vec::len)
    }

    fn selected(self, list: List) -> Option<usize> {
        Some(self.wanted[list as usize].get().min(self.count(list).checked_sub(1)?))
    }

    /// Puts a unit in focus, and has it ready in its own list.
    pub(crate) fn choose(self, list: List, index: usize) {
        self.wanted[list as usize].set(index);
        let name = untrack(|| self.form.get(&format!("{}.{index}.name", list.key())));
        self.form.set(&format!("focus.{}", list.focus_key()), name);
    }

    /// As [`Editor::choose`], and shows its fields.
    pub(crate) fn open(self, list: List, index: usize) {
        self.open_list.set(list);
        self.choose(list, index);
    }

    /// Opens the unit that the field at `path` belongs to, and puts the cursor there.
    pub(crate) fn go_to(self, path: &str) {
        if let Some((list, index)) = List::holding(path) {
            self.open(list, index);
        }
        let path = path.to_owned();
        request_animation_frame(move || _ = focus_field(&path));
    }

    fn add(self, list: List, index: usize, unit: Value) {
        let most = self.form.field(list.key()).longest;
        if self.count(list) >= most {
            return Notices::current().problem(&format!(
                "A roster has at most {} {}.",
                number::count(most as u64),
                list.key()
            ));
        }
        self.form.edit(|roster| list.insert(roster, index, unit));
        self.go_to(&format!("{}.{index}.name", list.key()));
    }

    fn delete(self, list: List, index: usize) {
        Notices::current().toast(&format!("Deleted {}. Undo brings it back", self.names(list).read()[index]));
        self.form.edit(|roster| list.delete(roster, index));
        self.choose(list, self.selected(list).unwrap_or(0));
    }
}

pub(crate) fn view(editor: Editor, answers: Answers<Balance>) -> AnyView {
    let Editor { form, open_list, .. } = editor;
    let shown = Memo::new(move |_| (open_list.get(), editor.selected(open_list.get())));
    let lists = List::ALL
        .map(|list| toggle(form.field(list.key()).label, move || open_list.get() == list, move || open_list.set(list)));
    let fields = fresh(move || match shown.get() {
        (list, Some(index)) => untrack(|| fields::unit_fields(editor, list, index)),
        (list, None) => note(&format!("There are no {} yet.", list.key())),
    });
    // In one column the editor starts folded, so that the matrix is the first thing seen.
    let has_room = window().inner_width().ok().and_then(|width| width.as_f64()) >= Some(TWO_COLUMNS_FROM);
    view! {
        <div class="roster-tools">{sheets::buttons(form, answers)} <span class="history">{History::follow(form).buttons()}</span></div>
        {dynamic(move || fault_elsewhere(editor, answers, shown.get()))}
        <details class="fold units" open=has_room>
            <summary><span class="fold-title">"Edit units"</span></summary>
            <div class="fold-body stack">
                <div class="segments" role="group" aria-label="Units">{Vec::from(lists)}</div>
                {unit_bar(editor)}
                {fields}
            </div>
        </details>
        <Fold title="Rules" paths="arithmetic refund_share">
            <Fields><ChoiceField path="arithmetic" /> <NumberField path="refund_share" class="wide" /></Fields>
        </Fold>
    }
    .into_any()
}

fn unit_bar(editor: Editor) -> AnyView {
    let list = move || editor.open_list.get();
    let add = move || editor.add(list(), editor.count(list()), list().new_unit());
    let duplicate = move || {
        if let Some(index) = editor.selected(list()) {
            editor.add(list(), index + 1, editor.form.get(&format!("{}.{index}", list().key())));
        }
    };
    let delete = move || editor.selected(list()).into_iter().for_each(|index| editor.delete(list(), index));
    let names = Signal::derive(move || editor.names(list()).get());
    let chosen = Signal::derive(move || editor.selected(list()).unwrap_or(0));
    view! {
        <div class="unit-bar">
            {picker("Unit to edit", names, chosen, Box::new(move |index| editor.choose(list(), index)))}
            <Button label="Add unit" icon="plus" look=Look::Icon action=add />
            <Button label="Duplicate unit" icon="copy" look=Look::Icon action=duplicate />
            <Button label="Delete unit" icon="trash" look=Look::Icon action=delete />
        </div>
    }
    .into_any()
}

/// Stands in for a faulty field that is not on the page, so that the answer's "Show" has somewhere to lead.
fn fault_elsewhere(editor: Editor, answers: Answers<Balance>, shown: (List, Option<usize>)) -> AnyView {
    let Some(error) = answers.error() else { return ().into_any() };
    let path = error.field.clone();
    let has_control = path == "focus.target_seconds" && answers.latest().is_some();
    let way_out = match List::holding(&path) {
        Some((list, index)) if shown != (list, Some(index)) => {
            let label = format!("Open {}", editor.names(list).read().get(index).map_or(list.noun(), String::as_str));
            view! { <Button label action=move || editor.go_to(&path) /> }.into_any()
        }
        None if (path.starts_with("focus") || path == "metric") && !has_control => {
            view! { <Button label="Reset it" action=move || editor.form.remove(&path) /> }.into_any()
        }
        _ => return ().into_any(),
    };
    view! { <div class="note problem" data-path=error.field><p>{error.message}</p> {way_out}</div> }.into_any()
}
