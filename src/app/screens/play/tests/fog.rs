//! Fog of war: what is shown depends on nothing that the player's side has not perceived.

use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;

use crate::ai::Opponent;
use crate::analysis::odds::Oddsmaker;
use crate::analysis::threats::Lookahead;
use crate::app::screens::play::floating::light;
use crate::app::screens::play::orders::Aiming;
use crate::app::screens::play::preview::{Overlays, overlays};
use crate::app::screens::prelude::*;
use crate::app::settings::Policy;
use crate::battle::{Answer, CreatureId, Gait, Question, Verb, WeaponId};
use crate::campaign::timeline::{Controller, Input};
use crate::content::{Encounter, Library, SideId};
use crate::grid::sketch::at;
use crate::present::paint::Shade;

const ADA: CreatureId = CreatureId(0);
const BRAM: CreatureId = CreatureId(1);
const LURKER: CreatureId = CreatureId(2);

/// Ada wins initiative, and her torch is bright as far as F2 and shadowy as far as J2. The east room is sealed.
fn level(lurker: &str) -> Encounter {
    let text = format!(
        r#"(
        format: 1, name: "Vault", light: "dark",
        map: ["................#....", "................#....", "................#.,.."],
        define: (creatures: [
            (kind: "ada", like: "orc", darkvision: 0, hit_points: 500, abilities: (str: 10, dex: 90, con: 90), armor: None, weapons: ["dagger"]),
            (kind: "bram", like: "ada", abilities: (dex: 10)),
        ]),
        creatures: [
            (kind: "ada", name: "Ada", side: "blue", at: "B2", torch: true),
            (kind: "bram", name: "Bram", side: "red", at: "C1", behaviour: "hold"),
            (kind: "bram", name: "Lurker", side: "red", at: "{lurker}", behaviour: "hold"),
        ])"#
    );
    Encounter::read("vault.ron", &text, Library::shipped()).unwrap()
}

struct Window {
    session: Session,
    playback: Playback,
    settings: Settings,
}

impl Window {
    fn open(lurker: &str, red: Controller) -> Self {
        let controllers = vec![Controller::Player, red];
        let session = Session::new(&Setup { controllers, ..Setup::new(level(lurker), Some(5)) });
        let mut window = Window { playback: Playback::new(&session), session, settings: default() };
        window.watch(|_| ());
        window
    }

    /// What `look` makes of each frame, until a person has a turn.
    fn watch<T>(&mut self, mut look: impl FnMut(&Self) -> T) -> Vec<T> {
        let (mut time, mut frames) = (Time::default(), Vec::new());
        time.advance_by(Duration::from_millis(40));
        while frames.len() < 2 || self.session.is_busy(&self.settings) {
            let (mut wake, mut sounds, mut view) = default();
            self.playback.run(&time, &self.settings, &mut self.session, &mut view, (&mut wake, &mut sounds));
            if let Some(Question::Prompt(prompt)) = self.session.question(&self.settings) {
                let key = crate::present::narrate::prompt(self.session.battle(), prompt).key;
                self.settings.policies.insert(key.to_owned(), Policy::Never);
            }
            frames.push(look(self));
        }
        frames
    }

    fn walk(&mut self, to: &str) {
        let who = self.session.actor(&self.settings).unwrap();
        let path = who.rules().route(who, Gait::Walk, &[], at(to)).unwrap();
        self.session.decide(Answer::Act(Gait::Walk.along(path))).unwrap();
    }

    fn shade(&self, square: &str) -> Shade {
        self.playback.scene.shading().unwrap().at(at(square))
    }

    fn is_drawn(&self, who: CreatureId) -> bool {
        !self.playback.scene.creature(who).gone
    }

    /// The board, the log, the order of turns, and the previews.
    fn shown(self) -> Vec<String> {
        let Window { session, mut playback, settings } = self;
        // The overlays wait for a frame at rest.
        playback.frames_at_rest = 2;
        let (scene, battle, who) = (&playback.scene, session.battle(), session.actor(&settings).unwrap());
        let order: Vec<_> = scene.order.iter().filter(|&&it| scene.creature(it).is_seen).collect();
        let notes: Vec<_> = scene.map.squares().map(|square| light::describe(scene, Some(who), square)).collect();
        let routes: Vec<_> = scene.map.squares().map(|to| who.rules().route(who, Gait::Run, &[], to)).collect();
        let odds = Oddsmaker::default().preview(battle, &Verb::Attack(WeaponId::MAIN).at(BRAM)).unwrap();
        let mut shown = vec![
            format!("{:?}", playback.picture().0),
            format!(
                "{:?} {:?}",
                playback.trails(),
                String::from_iter(scene.map.squares().map(|at| scene.map.letter(at)))
            ),
            format!("{:?} {order:?} {notes:?} {routes:?}", scene.shading()),
            format!("{} {:?}", session.log().text(), session.log().named().collect::<Vec<_>>()),
            format!("{:?} {:?}", odds.hit, Lookahead::new(battle, ADA).enemies().collect::<Vec<_>>()),
        ];
        let mut world = World::new();
        world.insert_resource(session);
        world.insert_resource(playback);
        world.insert_resource(settings);
        world.init_resource::<Aiming>();
        world.init_resource::<Overlays>();
        world.run_system_once(overlays::update).unwrap();
        let Overlays { movement, marks, .. } = world.resource();
        assert!(!movement.is_empty());
        shown.push(format!("{movement:?} {marks:?}"));
        shown
    }
}

const QUICK: Controller = Controller::Ai(Opponent::Quick);

#[test]
fn moving_an_unperceived_creature_changes_nothing_that_is_shown() {
    let after_a_round = |lurker, moved_to: Option<&str>| {
        let mut window = Window::open(lurker, QUICK);
        if let Some(square) = moved_to {
            window.session.overrule(Input::Put { who: LURKER, at: at(square) }).unwrap();
        }
        window.session.end_turn(false).unwrap();
        window.watch(|_| ());
        window.shown()
    };
    let usual = after_a_round("R1", None);
    assert!(usual[3].contains("Bram") && !usual[3].contains("Lurker"), "{}", usual[3]);
    for (lurker, moved_to) in [("U3", None), ("R1", Some("T2")), ("S2", Some("U1"))] {
        for (usual, other) in usual.iter().zip(after_a_round(lurker, moved_to)) {
            assert_eq!(*usual, other, "from {lurker} to {moved_to:?}");
        }
    }
    assert_ne!(usual[0], after_a_round("E3", None)[0]);
}

#[test]
fn light_follows_a_torch_and_a_creature_appears_at_the_step_that_reveals_it() {
    let mut window = Window::open("M2", QUICK);
    let shades = ["F2", "G2", "J2", "K2", "S3"].map(|square| window.shade(square));
    assert_eq!(shades, [Shade::Bright, Shade::Shadowy, Shade::Shadowy, Shade::Unknown, Shade::Unknown]);
    window.walk("F2");
    let mut frames =
        window.watch(|it| (it.playback.scene.creature(ADA).footprint.at.x, it.shade("K2"), it.is_drawn(LURKER)));
    frames.dedup();
    assert!(frames.iter().all(|&(x, shade, _)| (shade == Shade::Unknown) == (x == 1)), "{frames:?}");
    // M2 is 40 ft from E2.
    assert_eq!(frames.iter().find(|frame| frame.2).map(|frame| frame.0), Some(4), "{frames:?}");
    assert_eq!(window.shade("M2"), Shade::Shadowy);

    window.session.undo();
    window.playback = Playback::new(&window.session);
    assert!(window.shade("K2") == Shade::Unknown && !window.is_drawn(LURKER));
    assert!(!window.session.log().text().contains("Lurker"));
}

#[test]
fn the_board_turns_to_whichever_person_is_to_act_and_the_game_master_can_lift_the_fog() {
    let mut window = Window::open("R1", Controller::Player);
    assert!(window.session.viewer() == Some(SideId(0)) && !window.is_drawn(LURKER));
    window.session.end_turn(false).unwrap();
    window.watch(|_| ());
    assert!(window.session.viewer() == Some(SideId(1)) && window.is_drawn(LURKER));

    let mut window = Window::open("R1", QUICK);
    for lifts_fog in [true, false] {
        window.session.lifts_fog = lifts_fog;
        window.watch(|_| ());
        assert_eq!((window.is_drawn(LURKER), window.session.log().text().contains("Lurker")), (lifts_fog, lifts_fog));
        assert!(window.session.battle().fighter(LURKER).is_unknown(), "orders go by what is known");
    }
}

#[test]
fn a_replay_of_a_fight_that_goes_on_stops_in_no_enemys_turn() {
    let mut window = Window::open("R1", QUICK);
    for _ in 0..2 {
        window.session.end_turn(false).unwrap();
        window.watch(|_| ());
    }
    window.session.begin_replay();
    window.playback = Playback::new(&window.session);
    assert!(window.session.stops().0.iter().all(|stop| stop.turn == Some(ADA)));
    assert!(!window.watch(|it| it.is_drawn(LURKER)).contains(&true));
}
