//! Summoning, spawn, splitting, forms, and magic on the mind, in `d20` and `fifth`.

mod callings;
mod forms;
mod minds;

use std::sync::Arc;

use super::harness::*;
use crate::ai::{Minds, Opponent};
use crate::content::{Encounter, Library, SideId, Size, Status};
use crate::dice::Generator;
use crate::present::narrate::Log;

const RULESETS: [&str; 2] = ["d20", "fifth"];
const ADA: CreatureId = CreatureId(0);
const BRAN: CreatureId = CreatureId(1);
const CASS: CreatureId = CreatureId(2);

/// Ada, who has the first turn, against Bran and Cass.
fn text(rules: &str, [ada, bran, cass]: [&str; 3]) -> String {
    format!(
        r#"(format: 1, name: "Circle", rules: "{rules}", map: ["..........", "..........", ".........."],
        define: (creatures: [(kind: "pet", like: "wolf", name: "Pet"), (kind: "brute", like: "ogre", name: "Brute")]),
        creatures: [
            (kind: "orc", name: "Ada", side: "heroes", at: "A1", {ada}),
            (kind: "orc", name: "Bran", side: "monsters", at: "E1", {bran}),
            (kind: "orc", name: "Cass", side: "monsters", at: "F1", {cass}),
        ])"#
    )
}

fn trick(keys: &str) -> String {
    format!(r#"special_attacks: [(name: "Trick", {keys})]"#)
}

struct Game {
    battle: Battle,
    log: Log,
    dice: Generator,
}

impl Game {
    fn of(rules: &str, keys: [&str; 3]) -> Game {
        let encounter = Encounter::read("circle", &text(rules, keys), Library::shipped()).unwrap();
        let mut battle = crate::rules::start(Arc::new(encounter));
        battle.skip_to_turn(ADA);
        Game { battle, log: Log::default(), dice: Generator::new(1) }
    }

    fn new(rules: &str, keys: &str) -> Game {
        Game::of(rules, [&trick(keys), "", ""])
    }

    fn ask(&mut self) -> Result<Question, Outcome> {
        let next = self.battle.advance_rolling(&mut self.dice);
        self.battle.take_events().collect::<Vec<_>>().iter().for_each(|event| self.log.push(&self.battle, event));
        next
    }

    fn power(&self, name: &str) -> Verb {
        let who = self.battle.fighter(ADA);
        Verb::Cast(who.powers().find(|it| it.1.spell.name == name).unwrap().0)
    }

    fn begin(&mut self, aim: Aim) {
        self.ask().unwrap();
        self.battle.answer(Answer::Act(Action { verb: self.power("Trick"), aim })).unwrap();
    }

    fn cast(&mut self, aim: Aim) {
        self.begin(aim);
        _ = self.ask();
    }

    /// Answers the rolls that come next, with the first die showing all that it can of each total.
    fn roll(&mut self, rolls: &[(&str, i32)]) {
        for &(purpose, total) in rolls {
            let Ok(Question::Roll(roll)) = self.battle.advance() else { panic!("no roll for {purpose}") };
            assert_eq!(roll.purpose, purpose);
            let (count, sides) = (i32::from(roll.dice.count), i32::from(roll.dice.sides));
            let faces = (0..count).map(|die| (1 + (total - count - die * (sides - 1)).clamp(0, sides - 1)) as _);
            self.battle
                .answer(Answer::Rolled(crate::dice::Rolled { dice: roll.dice, faces: faces.collect() }))
                .unwrap();
        }
    }

    fn end_turn(&mut self) {
        self.battle.answer(Answer::Act(Verb::EndTurn.unaimed())).unwrap();
    }

    /// Everyone stands still until it is that creature's turn in that round, or someone is prompted.
    fn idle(&mut self, round: u32, who: CreatureId) -> Result<Question, Outcome> {
        loop {
            match self.ask()? {
                Question::Turn(one) if one != who || self.battle.clock().round < round => self.end_turn(),
                question => return Ok(question),
            }
        }
    }

    fn on_map(&self) -> Vec<&str> {
        self.battle.fighters().filter(|it| !it.is_gone()).map(Fighter::name).collect()
    }

    fn kill(&mut self, who: CreatureId) {
        self.battle.interrupt(|mut fight: Lens<Life>, _| _ = fight.set(who, Life::Dead));
    }

    fn points(&self, who: CreatureId) -> i32 {
        self.battle.fighter(who).pools().outer.unwrap().now
    }

    #[track_caller]
    fn assert_saves(&self) {
        let mut copy = crate::rules::start(self.battle.encounter().clone());
        let state = serde_json::from_str(&serde_json::to_string(&self.battle.state()).unwrap()).unwrap();
        crate::rules::resume(&mut copy, &state).unwrap();
        assert_eq!(copy.state(), self.battle.state());
    }
}

const PETS: &str = r#"shape: "self", rounds: 2, effects: [(summon: "pet", count: "2")]"#;
const BRUTE: &str = r#"shape: "self", effects: [(form: "brute")]"#;

#[test]
fn the_opponent_summons_and_takes_only_a_stronger_form() {
    let weak = r#"shape: "self", effects: [(form: "rat")]"#;
    let strong = r#"shape: "self", effects: [(form: "hill-giant")]"#;
    for rules in RULESETS {
        for (keys, is_used) in [(PETS, true), (strong, true), (weak, false)] {
            let mut game = Game::new(rules, keys);
            let question = game.ask().unwrap();
            let answer = Minds::new(vec![Opponent::Quick; 2]).decide(&game.battle, &question);
            assert_eq!(answer == Answer::Act(game.power("Trick").unaimed()), is_used, "{rules} {keys}: {answer:?}");
        }
    }
}

#[test]
fn shipped_monsters_with_such_abilities_fight_to_an_end_and_are_narrated() {
    let kinds = ["werewolf-human", "vrock", "ochre-jelly", "phase-spider", "harpy", "wight", "aboleth"];
    for (rules, hero) in [("d20", "cleric-8"), ("fifth", "cleric-5")] {
        for kind in kinds {
            let text = text(rules, ["", "", ""]).replacen(r#""orc""#, &format!("{kind:?}"), 1);
            let text = text.replace(r#""orc""#, &format!("{hero:?}"));
            let mut game = Game::new(rules, PETS);
            game.battle = crate::rules::start(Arc::new(Encounter::read("", &text, Library::shipped()).unwrap()));
            let (mut minds, mut questions) = (Minds::new(Vec::new()), 0);
            while let Ok(question) = game.ask() {
                questions += 1;
                assert!(questions < 3000, "{rules} {kind}");
                minds.play(&mut game.battle, &question);
            }
            assert!(game.log.text().contains("Ada"), "{rules} {kind}");
        }
    }
}
