use combat_core::input::{Field, Shape};
use combat_core::{InputError, slot_at, value_at};
use leptos::prelude::*;
use serde_json::Value;

/// The input of the open calculator, as JSON, addressed by dotted paths.
///
/// It holds what the user typed, even `"abc"` where a number belongs, so that nothing is lost and one check serves
/// the form, links and the command line. Reading tracks the whole input; [`Form::watch`] tracks one path.
#[derive(Clone, Copy)]
pub struct Form {
    shape: Shape,
    pub(crate) input: RwSignal<Value>,
    pub(crate) error: RwSignal<Option<InputError>>,
    /// Counts the user's own changes, which are remembered, as opposed to links that were only opened.
    pub(crate) edits: RwSignal<u32>,
}

impl Form {
    pub(crate) fn new(shape: Shape, input: Value) -> Self {
        Self { shape, input: RwSignal::new(input), error: RwSignal::new(None), edits: RwSignal::new(0) }
    }

    /// The form of the tool being built. Call it while building a view, not in an event handler.
    pub fn current() -> Self {
        expect_context()
    }

    /// The declaration of the field at `path`. Panics if the input has none, which is a slip in the page.
    pub fn field(self, path: &str) -> Field {
        self.declared(path).unwrap_or_else(|| panic!("the input has no field {path}"))
    }

    pub(crate) fn declared(self, path: &str) -> Option<Field> {
        Field::at(self.shape, path)
    }

    /// The value at `path`, or null. The empty path is the whole input.
    pub fn get(self, path: &str) -> Value {
        self.input.with(|input| value_at(input, path).cloned().unwrap_or_default())
    }

    /// Reads the whole input without copying it.
    pub fn with<T>(self, read: impl FnOnce(&Value) -> T) -> T {
        self.input.with(read)
    }

    /// The value at `path`, or else its field's default.
    pub fn get_or_default(self, path: &str) -> Value {
        match self.get(path) {
            Value::Null => self.declared(path).and_then(|field| field.default_value()).unwrap_or_default(),
            value => value,
        }
    }

    /// The text or choice at `path`, or its default, or nothing.
    pub fn text(self, path: &str) -> String {
        match self.get_or_default(path) {
            Value::Null => String::new(),
            Value::String(text) => text,
            other => other.to_string(),
        }
    }

    /// The number at `path`, or its default.
    pub fn number(self, path: &str) -> Option<f64> {
        self.get_or_default(path).as_f64()
    }

    /// Whether `path` has a value.
    pub fn has(self, path: &str) -> bool {
        self.input.with(|input| value_at(input, path).is_some_and(|value| !value.is_null()))
    }

    /// The length of the list at `path`.
    pub fn count(self, path: &str) -> usize {
        self.input.with(|input| value_at(input, path).and_then(Value::as_array).map_or(0, Vec::len))
    }

    /// The value at `path`, as a signal that changes only when that value does.
    pub fn watch(self, path: &str) -> Memo<Value> {
        let path = path.to_owned();
        Memo::new(move |_| self.get(&path))
    }

    /// The calculator's message for exactly `path`.
    pub fn error_at(self, path: &str) -> Option<String> {
        self.error.with(|error| error.as_ref().filter(|error| error.field == path).map(|error| error.message.clone()))
    }

    /// Sets `path`. Null takes a field out, so that its default applies and links stay short.
    pub fn set(self, path: &str, value: Value) {
        self.edit(|input| match path.rsplit_once('.').unwrap_or(("", path)) {
            (parent, key) if value.is_null() && key.parse::<usize>().is_err() => remove(input, parent, key),
            _ => put(input, path, value),
        });
    }

    /// Takes out the field or list item at `path`.
    pub fn remove(self, path: &str) {
        let (parent, key) = path.rsplit_once('.').unwrap_or(("", path));
        self.edit(|input| remove(input, parent, key));
    }

    /// Adds an item to the list at `path`.
    pub fn push(self, path: &str, item: Value) {
        self.set(&format!("{path}.{}", untrack(|| self.count(path))), item);
    }

    /// Makes any change to the whole input.
    pub fn edit(self, change: impl FnOnce(&mut Value)) {
        self.input.update(change);
        self.edits.update(|edits| *edits += 1);
    }
}

/// An edited link can hold a number where a record belongs. Whatever stands in the way is replaced.
fn put(input: &mut Value, path: &str, value: Value) {
    pad_lists(input, path);
    if slot_at(input, path).is_none() {
        let mut parents = path.rmatch_indices('.').map(|(end, _)| &path[..end]);
        let blocked = parents.find(|parent| value_at(input, parent).is_some());
        if let Some(slot) = blocked.and_then(|parent| slot_at(input, parent)).filter(|slot| !slot.is_array()) {
            *slot = Value::Null;
        }
    }
    if let Some(slot) = slot_at(input, path) {
        *slot = value;
    }
}

/// A list grows one item at a time, so the items before the one at `path` are made first, as null.
fn pad_lists(input: &mut Value, path: &str) {
    for end in path.match_indices('.').map(|(end, _)| end).chain([path.len()]) {
        if let Some((list, Ok(index))) = path[..end].rsplit_once('.').map(|(list, key)| (list, key.parse::<usize>())) {
            let length = value_at(input, list).and_then(Value::as_array).map_or(0, Vec::len);
            for earlier in length..index {
                slot_at(input, &format!("{list}.{earlier}"));
            }
        }
    }
}

fn remove(input: &mut Value, parent: &str, key: &str) {
    if value_at(input, parent).is_none() {
        return;
    }
    match (slot_at(input, parent), key.parse::<usize>()) {
        (Some(Value::Object(members)), _) => drop(members.remove(key)),
        (Some(Value::Array(items)), Ok(index)) if index < items.len() => drop(items.remove(index)),
        _ => {}
    }
}
