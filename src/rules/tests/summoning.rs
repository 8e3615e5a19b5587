//! Summoning, spawn, splitting, forms, and magic on the mind, in `d20` and `fifth`.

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

#[test]
fn the_summoned_act_for_their_side_and_vanish_when_their_time_ends() {
    for rules in RULESETS {
        let mut game = Game::new(rules, PETS);
        let before = (game.ask(), game.battle.snapshot()).1;
        game.cast(Aim::Nothing);
        assert_eq!(game.on_map(), ["Ada", "Bran", "Cass", "Pet 1", "Pet 2"], "{rules}");
        game.assert_saves();
        let pet = CreatureId(3);
        assert_eq!(game.battle.fighter(pet).footprint().steps_to(game.battle.fighter(BRAN).footprint()), 1);
        assert_eq!((game.idle(1, pet), game.battle.fighter(pet).side()), (Ok(Question::Turn(pet)), SideId(0)));
        game.idle(2, pet).unwrap();
        game.idle(3, ADA).unwrap();
        assert_eq!(game.on_map(), ["Ada", "Bran", "Cass"], "{rules}");
        assert!(game.log.text().contains("Pet 2 vanishes."), "{}", game.log.text());
        game.assert_saves();
        game.battle.restore(&before);
        assert_eq!(game.battle.fighters().count(), 3);
    }
}

#[test]
fn the_summoned_vanish_as_they_die_and_keep_no_side_in_the_fight() {
    for rules in RULESETS {
        let mut game = Game::new(rules, PETS);
        game.cast(Aim::Nothing);
        game.kill(CreatureId(3));
        game.ask().unwrap();
        assert_eq!(game.on_map(), ["Ada", "Bran", "Cass", "Pet 2"]);
        game.kill(ADA);
        assert_eq!(game.ask().unwrap_err().winner, Some(SideId(1)), "{rules}");
    }
}

#[test]
fn an_ability_at_will_has_three_uses_in_reserve_and_calls_the_vanished_again() {
    let mut game = Game::new("d20", r#"shape: "self", effects: [(summon: "pet")]"#);
    for round in 2..=4 {
        game.cast(Aim::Nothing);
        game.idle(round, ADA).unwrap();
    }
    assert!(game.battle.fighter(ADA).available(game.power("Trick")).is_err());
    game.kill(CreatureId(4));
    game.cast(Aim::Nothing);
    assert!(game.battle.fighter(CreatureId(4)).is_active());
    assert_eq!(game.battle.clock().order.len(), 6);
}

#[test]
fn a_summoned_creature_cannot_summon_or_touch_the_warded() {
    let calls = trick(r#"shape: "self", effects: [(summon: "caller")]"#);
    let ward = r#"special_qualities: [(name: "Ward", when: "always", effects: [(quality: "wards off summoned")])]"#;
    for (bran, may) in [("", true), (ward, false)] {
        let own = format!(r#"creatures: [(kind: "caller", like: "wolf", {calls}), "#);
        let text = text("d20", [&calls, bran, ""]).replacen("creatures: [", &own, 1);
        let mut game = Game::new("d20", PETS);
        game.battle = crate::rules::start(Arc::new(Encounter::read("", &text, Library::shipped()).unwrap()));
        game.battle.skip_to_turn(ADA);
        game.cast(Aim::Nothing);
        game.idle(1, CreatureId(3)).unwrap();
        let pet = game.battle.fighter(CreatureId(3));
        assert_eq!(pet.available(Verb::Cast(SpellId(0))), Err(Refusal("A summoned creature cannot summon.")));
        assert_eq!(pet.legal(&Action { verb: Verb::Attack(WeaponId::MAIN), aim: Aim::Creature(BRAN) }).is_ok(), may);
    }
}

#[test]
fn an_unknown_kind_is_a_mistake_with_its_place() {
    for effect in [r#"summon: ["wolf", "wolff"]"#, r#"form: "wolff""#, r#"spawn: "wolff""#] {
        let text = text("d20", [&trick(&format!(r#"shape: "self", effects: [({effect})]"#)), "", ""]);
        let mistakes = Encounter::read("circle", &text, Library::shipped()).unwrap_err().render(false);
        assert!(mistakes.contains("wolff") && mistakes.contains("circle:4"), "{mistakes}");
    }
}

#[test]
fn the_slain_rise_on_their_killers_side_after_the_wait() {
    let keys = r#"special_attacks: [
        (name: "Trick", shape: "target", effects: [(slay: true)]),
        (name: "Spawn", when: "kills", effects: [(spawn: "pet", rounds: 2)]),
    ]"#;
    for rules in RULESETS {
        let mut game = Game::of(rules, [keys, "", ""]);
        game.cast(Aim::Creature(BRAN));
        game.assert_saves();
        game.idle(2, CASS).unwrap();
        assert_eq!(game.on_map().len(), 3);
        game.idle(3, ADA).unwrap();
        let spawn = game.battle.fighters().last().unwrap();
        assert_eq!((spawn.name(), spawn.side()), ("Pet 1", SideId(0)), "{rules}");
        game.kill(ADA);
        assert!(game.ask().is_ok());
    }
}

#[test]
fn each_half_has_half_the_points_rounded_down() {
    for (rules, size) in [("d20", Size::Medium), ("fifth", Size::Small)] {
        let keys = format!("hit_points: 23, {}", trick(r#"shape: "self", effects: [(split: true)]"#));
        let mut game = Game::of(rules, [&keys, "", ""]);
        game.cast(Aim::Nothing);
        for half in [ADA, CreatureId(3)] {
            assert_eq!((game.points(half), game.battle.fighter(half).size()), (11, size), "{rules}");
        }
        game.assert_saves();
    }
}

const BRUTE: &str = r#"shape: "self", effects: [(form: "brute")]"#;

#[test]
fn another_form_has_its_size_and_weapons_the_same_points_and_a_way_back() {
    for rules in RULESETS {
        let mut game = Game::new(rules, BRUTE);
        let (points, weapon) = (game.points(ADA), game.battle.fighter(ADA).weapon(WeaponId::MAIN).kind.clone());
        game.cast(Aim::Nothing);
        game.assert_saves();
        game.idle(2, ADA).unwrap();
        let ada = game.battle.fighter(ADA);
        assert_eq!((ada.size(), ada.footprint().side, game.points(ADA)), (Size::Large, 2, points), "{rules}");
        assert_eq!(ada.weapon(WeaponId::MAIN).kind, "greatclub");
        assert_eq!(ada.available(game.power("Trick")), Err(Refusal("It has that form already.")));
        game.battle.answer(Answer::Act(game.power("Own form").unaimed())).unwrap();
        game.ask().unwrap();
        let ada = game.battle.fighter(ADA);
        assert_eq!((ada.size(), &ada.weapon(WeaponId::MAIN).kind), (Size::Medium, &weapon));
    }
}

#[test]
fn a_form_uses_its_own_abilities_while_those_that_it_lacks_recharge() {
    for (rules, recharge) in RULESETS.into_iter().zip([r#""4""#, "6"]) {
        let puff = format!(r#"(name: "Puff", shape: "target", recharge: {recharge}, effects: [(prone: true)])"#);
        let shift = r#"(name: "Trick", when: "free action", shape: "self", effects: [(form: "pet")])"#;
        let mut game = Game::of(rules, [&format!("special_attacks: [{puff}, {shift}]"), "", ""]);
        game.ask().unwrap();
        game.battle.answer(Answer::Act(game.power("Puff").at(BRAN))).unwrap();
        game.cast(Aim::Nothing);
        assert_eq!(game.idle(2, ADA), Ok(Question::Turn(ADA)));
        assert_eq!(game.battle.fighter(ADA).available(game.power("Own form")), Ok(()), "{rules}");
    }
}

#[test]
fn a_larger_form_needs_room() {
    let text = text("d20", [&trick(BRUTE), "", ""]).replace(r#", "..........", "..........""#, "");
    let mut battle = crate::rules::start(Arc::new(Encounter::read("", &text, Library::shipped()).unwrap()));
    battle.skip_to_turn(ADA);
    assert_eq!(battle.fighter(ADA).available(Verb::Cast(SpellId(0))), Err(Refusal("There is no room for that form.")));
}

#[test]
fn a_baleful_form_takes_its_abilities_until_it_ends() {
    for rules in RULESETS {
        let curse = trick(r#"shape: "target", rounds: 2, effects: [(form: "pet", keeps_mind: false)]"#);
        let mut game = Game::of(rules, [&curse, r#"spells: ["magic-missile"]"#, ""]);
        game.cast(Aim::Creature(BRAN));
        let bran = game.battle.fighter(BRAN);
        assert_eq!((&*bran.creature().kind, bran.powers().count()), ("pet", 0), "{rules}");
        game.idle(3, ADA).unwrap();
        let bran = game.battle.fighter(BRAN);
        assert_eq!((&*bran.creature().kind, bran.powers().count()), ("orc", 1), "{rules}");
    }
}

fn condition(status: &str, more: &str) -> String {
    format!(r#"shape: "target", effects: [(condition: "{status}", {more})]"#)
}

#[test]
fn the_dominated_change_sides_while_their_master_stands() {
    for rules in RULESETS {
        let mut game = Game::new(rules, &condition("dominated", ""));
        game.cast(Aim::Creature(BRAN));
        let bran = game.battle.fighter(BRAN);
        assert!(bran.side() == SideId(0) && bran.is_enemy(bran.other(CASS)), "{rules}");
        let before = game.battle.snapshot();
        game.kill(CASS);
        assert_eq!(game.ask().unwrap_err().winner, Some(SideId(0)));
        game.battle.restore(&before);
        game.kill(ADA);
        assert_eq!(game.ask().unwrap_err().winner, Some(SideId(1)));
    }
}

#[test]
fn a_ward_keeps_off_domination() {
    let ward = r#"special_qualities: [
        (name: "Ward", when: "always", shape: "burst", feet: 10, whom: "allies", effects: [(quality: "cannot be controlled")]),
    ]"#;
    let mut game = Game::of("d20", [&trick(&condition("dominated", "")), "", ward]);
    game.cast(Aim::Creature(BRAN));
    assert_eq!(game.battle.fighter(BRAN).side(), SideId(1));
    game.kill(CASS);
    assert_eq!(game.battle.fighter(BRAN).side(), SideId(0));
}

#[test]
fn the_confused_do_what_their_books_table_says() {
    // Whether it is asked, whom it attacks, and how many squares from Ada it ends. It starts 4 away.
    let d20 = [
        (10, (false, Some(ADA), 1)),
        (11, (true, None, 4)),
        (50, (false, None, 4)),
        (70, (false, None, 9)),
        (71, (false, Some(CASS), 4)),
    ];
    let fifth = [(6, (false, None, 4)), (7, (false, Some(CASS), 4)), (9, (true, None, 4))];
    for (rules, (face, expected)) in d20.map(|it| ("d20", it)).into_iter().chain(fifth.map(|it| ("fifth", it))) {
        let melee = r#"weapons: ["greataxe"]"#;
        let mut game = Game::of(rules, [&trick(&condition("confused", "")), melee, "hit_points: 90"]);
        game.cast(Aim::Creature(BRAN));
        game.end_turn();
        game.roll(&[("Confusion", face)]);
        let is_asked = game.battle.advance_rolling(&mut game.dice) == Ok(Question::Turn(BRAN));
        let victim = game.battle.take_events().find_map(|it| match it.what {
            Happening::Attacks { who: BRAN, target, .. } => Some(target),
            _ => None,
        });
        let apart = game.battle.fighter(BRAN).footprint().steps_to(game.battle.fighter(ADA).footprint());
        assert_eq!((is_asked, victim, apart), expected, "{rules} {face}");
    }
}

#[test]
fn the_berserk_turn_on_a_friend_and_the_lured_walk_up() {
    for rules in RULESETS {
        let mut game = Game::new(rules, &condition("berserk", ""));
        game.cast(Aim::Creature(BRAN));
        game.end_turn();
        _ = game.battle.advance_rolling(&mut game.dice);
        assert!(
            game.battle.take_events().any(|it| matches!(it.what, Happening::Attacks { who: BRAN, target: CASS, .. }))
        );

        let mut game = Game::new(rules, &condition("lured", ""));
        game.cast(Aim::Creature(BRAN));
        game.end_turn();
        assert_eq!(game.ask(), Ok(Question::Turn(CASS)));
        assert_eq!(game.battle.fighter(BRAN).footprint().steps_to(game.battle.fighter(ADA).footprint()), 1, "{rules}");
    }
}

#[test]
fn the_fight_waits_ten_rounds_for_the_banished_and_no_longer() {
    for rules in RULESETS {
        for (rounds, waits) in [("rounds: 10", true), ("rounds: 30", false), ("", false)] {
            let mut game = Game::new(rules, &condition("ethereal", rounds));
            game.kill(CASS);
            game.cast(Aim::Creature(BRAN));
            assert!(game.battle.fighter(BRAN).is_gone());
            match game.idle(1, BRAN) {
                Ok(question) => {
                    assert_eq!((waits, question, game.battle.clock().round), (true, Question::Turn(BRAN), 11))
                }
                Err(outcome) => assert_eq!((waits, outcome.winner), (false, Some(SideId(0))), "{rules} {rounds}"),
            }
        }
    }
}

#[test]
fn one_that_makes_itself_ethereal_comes_back_when_it_likes() {
    for rules in RULESETS {
        let mut game = Game::new(rules, r#"shape: "self", effects: [(condition: "ethereal")]"#);
        game.cast(Aim::Nothing);
        game.assert_saves();
        for comes in [false, true] {
            assert!(matches!(game.idle(1, ADA), Ok(Question::Prompt(Prompt { who: ADA, .. }))), "{rules}");
            assert_eq!(game.on_map(), ["Bran", "Cass"]);
            game.battle.answer(Answer::Accept(comes)).unwrap();
        }
        assert_eq!((game.ask(), game.battle.clock().round), (Ok(Question::Turn(ADA)), 3));
        assert!(game.battle.fighter(ADA).available(Verb::Move(Gait::Walk)).is_ok());
    }
}

#[test]
fn a_cleric_turns_by_the_srds_table() {
    use Status::*;
    let resistance =
        r#"special_qualities: [(name: "Hard", when: "always", effects: [(modifier: 2, to: ["turn resistance"])])]"#;
    // A cleric of level 4 and Charisma 10. Bran has 2 Hit Dice, and Cass 3 with turn resistance +2.
    let cases = [
        (false, 3, None, [Err(Life::Active), Err(Life::Active)]),
        (false, 12, Some(12), [Err(Life::Dead), Err(Life::Active)]),
        (false, 13, Some(2), [Err(Life::Dead), Err(Life::Active)]),
        (false, 13, Some(3), [Err(Life::Dead), Ok(Turned)]),
        (true, 13, Some(3), [Ok(Dominated), Ok(Cowering)]),
    ];
    for (rebukes, check, damage, expected) in cases {
        let turning =
            trick(&format!(r#"shape: "burst", feet: 60, range: 0, effects: [(turn: "undead", rebukes: {rebukes})]"#));
        let undead = |dice| format!(r#"type: "undead", abilities: (con: None), hit_dice: {dice}"#);
        let cleric = format!("caster_level: 4, abilities: (cha: 10), {turning}");
        let mut game = Game::of("d20", [&cleric, &undead(2), &format!("{}, {resistance}", undead(3))]);
        game.begin(Aim::Nothing);
        game.roll(&[("Turning check", check)]);
        damage.into_iter().for_each(|it| game.roll(&[("Turning damage", it)]));
        game.ask().unwrap();
        let fate = |who| {
            let who = game.battle.fighter(who);
            [Turned, Dominated, Cowering].into_iter().find(|&it| who.rules().has_status(who, it)).ok_or(who.life())
        };
        assert_eq!([BRAN, CASS].map(fate), expected, "{check} {damage:?}");
        if expected[1] == Ok(Turned) {
            game.end_turn();
            assert_eq!(game.ask(), Ok(Question::Turn(ADA)));
            assert_eq!(game.battle.fighter(CASS).footprint().at.x, 9);
        }
    }
}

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
