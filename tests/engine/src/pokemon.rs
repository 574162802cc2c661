use combat_core::Scenario;
use combat_core::input::from_json;
use combat_pokemon::{PokemonInput, Resolved};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// `pokemon` scenarios that are already read, so that their rolls can be timed alone.
#[wasm_bindgen]
pub struct PokemonBatch(Vec<Resolved>);

#[wasm_bindgen]
impl PokemonBatch {
    /// From scenarios, one to a line.
    #[wasm_bindgen(constructor)]
    pub fn new(scenarios: &str) -> Result<Self, JsError> {
        let scenarios = Scenario::read_all(scenarios.as_bytes()).into_iter();
        let resolved = scenarios.map(|scenario| from_json::<PokemonInput>(&scenario?.input)?.resolve());
        Ok(Self(resolved.collect::<Result<_, _>>()?))
    }

    /// For each scenario, the sum of every roll of every hit.
    pub fn totals(&self) -> Vec<u32> {
        self.0.iter().map(Resolved::total_of_rolls).collect()
    }
}
