//! What is to be simulated: the opponents, the number of fights, the seed and a comparison.

use bevy_egui::egui::DragValue;

use crate::ai::Opponent;
use crate::analysis::simulate::{Batch, Knob, Score, Troop};
use crate::app::screens::prelude::*;
use crate::app::simulation::fightable;
use crate::content::{Draft, Encounter, Library, OptionInfo};

/// The two versions of a comparison.
pub const LETTERS: [&str; 2] = ["A", "B"];
const RUNS: [(&str, u64); 4] = [("100", 100), ("1,000", 1000), ("10,000", 10_000), ("100,000", 100_000)];

/// Any change to it starts the fights again.
#[derive(Clone, PartialEq)]
pub struct Form {
    pub opponents: Vec<Opponent>,
    pub runs: u64,
    pub seed: u64,
    pub comparison: Option<Comparison>,
}

#[derive(Clone, PartialEq)]
pub struct Comparison {
    knob: Knob,
    /// As the list names it.
    name: String,
    /// For an option, places among its values.
    values: [usize; 2],
    words: &'static [&'static str],
}

impl Comparison {
    fn of_option(option: OptionInfo) -> Self {
        Comparison { knob: Knob::Option(option.key), name: spelt(option.key), values: [0, 1], words: option.values }
    }

    fn of_troop(troop: Troop, encounter: &Encounter) -> Self {
        let (name, now) = (troop.name(encounter), troop.members(encounter).len());
        Comparison { knob: Knob::Number(troop), name, values: [now, now + 1], words: &[] }
    }

    /// Five more is a step that suits feet as well as points.
    fn of_score(creature: usize, (score, now): (Score, i32)) -> Self {
        let (name, now) = (spelt(score.key()), now.max(0) as usize);
        Comparison { knob: Knob::Score(vec![creature], score), name, values: [now, now + 5], words: &[] }
    }

    fn value(&self, version: usize) -> String {
        self.words.get(self.values[version]).map_or_else(|| self.values[version].to_string(), |&word| word.to_owned())
    }

    /// Such as "B: 6".
    pub fn label(&self, version: usize) -> String {
        format!("{}: {}", LETTERS[version], self.value(version))
    }
}

fn spelt(key: &str) -> String {
    capitalised(&key.replace('_', " "))
}

impl Form {
    pub fn new(encounter: &Encounter) -> Self {
        let opponents = vec![Opponent::Quick; encounter.sides.len()];
        Form { opponents, runs: 1000, seed: fresh_seed(), comparison: None }
    }

    pub fn batch(&self, draft: &Draft, library: &Library) -> Result<Batch, String> {
        let plain = fightable(draft, library)?;
        let turned = |it: &Comparison, version| {
            it.knob
                .turned(draft, library, &it.value(version))
                .map_err(|cause| format!("In {}, {cause}", LETTERS[version]))
        };
        let versions = match &self.comparison {
            Some(comparison) => vec![turned(comparison, 0)?, turned(comparison, 1)?],
            None => vec![plain],
        };
        Ok(Batch { versions, opponents: self.opponents.clone(), runs: self.runs, seed: self.seed })
    }

    /// As one version of a comparison has it.
    pub fn draft(&self, draft: &Draft, library: &Library, version: usize) -> Option<Draft> {
        let turned = |it: &Comparison| it.knob.turned_draft(draft, library, &it.value(version)).ok();
        self.comparison.as_ref().map_or_else(|| Some(draft.clone()), turned)
    }

    pub fn show(&mut self, ui: &mut Ui, encounter: &Encounter) {
        ui.add_space(-10.0);
        widgets::caption(ui, "Opponents");
        let opponents = Opponent::ALL.map(|it| (capitalised(it.name()), it.description(), it));
        widgets::choose_by_side(ui, &encounter.sides, &mut self.opponents, &opponents);

        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().interact_size.y = 27.0;
        widgets::caption(ui, "Fights");
        ui.horizontal(|ui| widgets::choices(ui, "Fights", &mut self.runs, RUNS));
        ui.horizontal(|ui| {
            ui.label(theme::dim("Seed "));
            let seed = ui.add(DragValue::new(&mut self.seed).range(0..=999_999_999).update_while_editing(false));
            probe::note(ui, "Seed", seed);
            let again = ui.button("New dice").on_hover_text("Play other fights, from a new seed.");
            if probe::note(ui, "New dice", again).clicked() {
                self.seed = fresh_seed();
            }
        });
        widgets::caption(ui, "Compare");
        self.choose_knob(ui, encounter);
        if let Some(comparison) = &mut self.comparison {
            ui.horizontal(|ui| comparison.choose_values(ui));
            ui.label(theme::dim("Each seed is played both ways.").size(12.0));
        }
    }

    fn choose_knob(&mut self, ui: &mut Ui, encounter: &Encounter) {
        let options = || encounter.options.offered().map(Comparison::of_option);
        let troops = || Troop::all(encounter).into_iter().map(|troop| Comparison::of_troop(troop, encounter));
        let scores = |creature: usize| {
            let scores = encounter.creatures.get(creature).map(|it| Score::of(&it.creature)).unwrap_or_default();
            scores.into_iter().map(move |score| Comparison::of_score(creature, score))
        };
        let was = self.comparison.as_ref().map_or(0, |comparison| match comparison.knob {
            Knob::Option(_) => 1,
            Knob::Number(_) => 2,
            Knob::Score(..) => 3,
        });
        let mut sort = was;
        ui.horizontal(|ui| {
            let sorts = [
                ("Off", "Play the encounter as it is."),
                ("Rule", "Two values of a rule option."),
                ("Number", "Two numbers of a kind of creature. Extra ones stand near their fellows."),
                ("Figure", "Two values of one creature's figure, such as its Strength."),
            ];
            for (place, (label, help)) in sorts.into_iter().enumerate() {
                widgets::choice(ui, "Compare", label, &mut sort, place).on_hover_text(help);
            }
        });
        if sort != was {
            self.comparison =
                [None, options().next(), troops().next_back(), scores(0).next()].into_iter().nth(sort).flatten();
        }
        let (Some(comparison), width) = (&mut self.comparison, ui.available_width()) else { return };
        let listed: Vec<_> = match comparison.knob.clone() {
            Knob::Option(_) => options().collect(),
            Knob::Number(_) => troops().collect(),
            Knob::Score(places, _) => {
                let creatures = encounter.creatures.iter().map(|it| it.name.clone()).zip(0..);
                let now = &encounter.creatures[places[0]].name;
                if let Some(other) = widgets::pick(ui, "Creature", now, width, creatures) {
                    let same = scores(other).find(|it| it.name == comparison.name);
                    same.or(scores(other).next()).into_iter().for_each(|it| *comparison = it);
                }
                scores(places[0]).collect()
            }
        };
        let listed = listed.into_iter().map(|it| (it.name.clone(), it));
        if let Some(picked) = widgets::pick(ui, "Compared", &comparison.name, width, listed) {
            *comparison = picked;
        }
    }
}

impl Comparison {
    fn choose_values(&mut self, ui: &mut Ui) {
        let is_in_feet = matches!(&self.knob, Knob::Score(_, score) if ["speed", "reach"].contains(&score.key()));
        let step = if is_in_feet { 5 } else { 1 };
        for (letter, value) in LETTERS.into_iter().zip(&mut self.values) {
            ui.add(Label::new(theme::bold(format!("{letter} "), 14.0)));
            if let Some(now) = self.words.get(*value) {
                let words = self.words.iter().map(|&word| word.to_owned()).zip(0..);
                *value = widgets::pick(ui, letter, now, 92.0, words).unwrap_or(*value);
            } else {
                *value = widgets::stepper(ui, letter, *value, step, 0..=10_000);
            }
            ui.add_space(8.0);
        }
    }
}
