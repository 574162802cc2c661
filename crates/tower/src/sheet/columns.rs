//! Each table's columns. They follow from the roster's fields, so a new field gets a column by itself.

use combat_core::choice;
use combat_core::input::{Field, Readable, Shape};

use crate::Roster;
use crate::roster::unit_name;

choice! {
    /// What a spreadsheet lists.
    pub enum Table {
        Enemies = ("enemies", "Enemies"),
        Towers = ("towers", "Towers"),
        Soldiers = ("soldiers", "Soldiers"),
        Heroes = ("heroes", "Heroes"),
        Levels = ("levels", "Hero levels"),
    }
}

/// Other headers for a field, as [`squeezed`] leaves them. Its label in a form serves too.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("health", &["hp", "hitpoints", "maxhealth"]),
    ("physical", &["armor", "armour", "physicalarmour", "physicaldefense"]),
    ("magical", &["magicresist", "magicaldefense"]),
    ("poison", &["poisonresist", "poisondefense"]),
    ("gold", &["bounty"]),
    ("cost", &["price"]),
    ("upgrade_of", &["upgradesfrom", "parent"]),
    ("kind", &["damagetype"]),
    ("min", &["minimum", "damagemin"]),
    ("max", &["maximum", "damagemax"]),
    ("targets_flying", &["targetsair"]),
    ("experience", &["xp"]),
];

pub(super) struct Column {
    /// As an export spells it.
    pub(super) header: String,
    /// The attack that it describes, as a path within the unit. Empty for the unit's own fields.
    pub(super) attack: String,
    pub(super) field: Field,
    /// Every header that means it, the surest first.
    pub(super) spellings: Vec<String>,
}

impl Column {
    /// The first of `prefixes` is the one that exports use.
    fn new(field: Field, attack: &str, prefixes: &[&str]) -> Self {
        let synonyms =
            SYNONYMS.iter().filter(|(key, _)| *key == field.key).flat_map(|(_, names)| names.iter().copied());
        let names = [field.key, field.label].into_iter().chain(synonyms);
        let spellings = names.flat_map(|name| prefixes.iter().map(move |prefix| squeezed(&[prefix, name].concat())));
        Self {
            header: [prefixes[0], field.key].concat(),
            attack: attack.to_owned(),
            field,
            spellings: spellings.collect(),
        }
    }

    /// Its field's path within the unit.
    pub(super) fn path(&self) -> String {
        if self.attack.is_empty() { self.field.key.to_owned() } else { format!("{}.{}", self.attack, self.field.key) }
    }
}

impl Table {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Enemies => "enemy",
            Self::Towers => "tower",
            Self::Soldiers => "soldier",
            Self::Heroes | Self::Levels => "hero",
        }
    }

    /// The table that a lone cell is the title of.
    pub(super) fn titled(title: &str) -> Option<Self> {
        let title = squeezed(title);
        Self::ALL.iter().copied().find(|table| title == table.key() || title == squeezed(table.label()))
    }

    /// The first is always the one that names the unit.
    pub(super) fn columns(self) -> Vec<Column> {
        let own = |mut field: Field, key| {
            field.key = key;
            Column::new(field, "", &[""])
        };
        let mut columns = Vec::new();
        let row = if self == Self::Levels {
            let (mut hero, mut level) =
                (own(unit_name("Name"), "hero"), own(Field::number("Level", 1.0, 100.0), "level"));
            hero.field.shape = Shape::Text;
            level.field.shape = Shape::Whole;
            columns.extend([hero, level]);
            "heroes.0.levels.0".to_owned()
        } else {
            format!("{}.0", self.key())
        };
        for &field in Field::at(Roster::SHAPE, &row).map_or(&[][..], |row| members(row.shape)) {
            match field.key {
                "melee" | "ranged" => columns.extend(self.attack_columns(field)),
                "levels" => {}
                key => columns.push(own(field, key)),
            }
        }
        columns[0].spellings.extend([self.noun().to_owned(), [self.noun(), "name"].concat(), "unit".to_owned()]);
        columns
    }

    /// A tower's first attack needs no prefix, and nor does a soldier's or hero's melee.
    fn attack_columns(self, attacks: Field) -> Vec<Column> {
        let group = |attack: &str, prefixes: &[&str]| -> Vec<Column> {
            members(attacks.shape).iter().map(|&field| Column::new(field, attack, prefixes)).collect()
        };
        match (attacks.key, self) {
            ("melee", Self::Enemies) => group("melee", &["melee_"]),
            ("melee", _) => group("melee", &["melee_", ""]),
            _ => (0..attacks.longest)
                .flat_map(|index| {
                    let (attack, numbered) = (format!("ranged.{index}"), format!("ranged_{}_", index + 1));
                    match (index, self) {
                        (0, Self::Towers) => group(&attack, &["", "ranged_", &numbered]),
                        (0, _) => group(&attack, &["ranged_", &numbered]),
                        _ => group(&attack, &[&numbered]),
                    }
                })
                .collect(),
        }
    }
}

fn members(shape: Shape) -> &'static [Field] {
    match shape {
        Shape::Record(fields) => fields(),
        Shape::List(&item) => members(item),
        _ => &[],
    }
}

/// Only the letters and digits, in lower case, so that `Upgrade Of`, `upgrade_of` and `upgradeOf` are alike.
pub(super) fn squeezed(text: &str) -> String {
    let half_width = |letter: char| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        _ => letter,
    };
    text.chars()
        .map(half_width)
        .filter(|letter| letter.is_alphanumeric())
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}
