//! A mirrored or turned encounter plays the same fight from the same seed, so it has the same rates.

use std::sync::Arc;

use super::{for_each_case, random_encounter};
use crate::battle::{Battle, Question};
use crate::content::{Encounter, Goal};
use crate::dice::Generator;
use crate::grid::{Direction, Edge, Footprint, Map, Square, Zone};
use crate::{ai, rules};

/// One of the eight ways to lay a map down, as bits: flip east to west, flip north to south, swap the axes.
#[derive(Clone, Copy)]
struct Turn<'m>(usize, &'m Map);

impl Turn<'_> {
    fn square(self, Square { x, y }: Square) -> Square {
        let flip = |value, size: i16, bit| if self.0 & bit == 0 { value } else { size - 1 - value };
        let (x, y) = (flip(x, self.1.width(), 1), flip(y, self.1.height(), 2));
        if self.0 & 4 == 0 { Square::new(x, y) } else { Square::new(y, x) }
    }

    fn zone(self, zone: Zone) -> Zone {
        Zone::new(self.square(zone.first), self.square(zone.last))
    }

    fn footprint(self, footprint: Footprint) -> Footprint {
        footprint.moved_to(self.zone(footprint.zone()).first)
    }

    fn encounter(self, plain: &Encounter) -> Encounter {
        let whole = self.zone(self.1.zone());
        let mut map = Map::new(whole.width(), whole.height());
        (map.chasm_depth, map.ceiling) = (self.1.chasm_depth, self.1.ceiling);
        for square in self.1.squares() {
            map.copy_square(self.square(square), self.1, square);
            for edge in Direction::STRAIGHT.into_iter().filter_map(|side| Edge::beside(square, side)) {
                let [one, other] = edge.squares().map(|it| self.square(it));
                map.copy_edge(Edge::between(one, other), self.1, edge);
            }
        }
        let mut turned = Encounter { map: Arc::new(map), ..plain.clone() };
        for one in &mut turned.creatures {
            one.at = self.footprint(Footprint::new(one.at, one.creature.size.side())).at;
        }
        turned.lighting.lamps.iter_mut().for_each(|lamp| lamp.at = self.square(lamp.at));
        if let Goal::Reach(zone) = &mut turned.goal {
            *zone = self.zone(*zone);
        }
        turned
    }
}

#[test]
fn a_mirrored_or_turned_encounter_plays_the_same_fight() {
    for_each_case(40, |ruleset, chance| {
        let plain = random_encounter(ruleset, chance);
        let turn = Turn(1 + chance.below(7), &plain.map);
        let turned = Arc::new(turn.encounter(&plain));
        let mut fights = [plain.clone(), turned].map(|it| (rules::start(it), Generator::new(1)));
        let mut last = Vec::new();
        loop {
            let [one, other] = fights.each_mut().map(|(battle, dice)| battle.advance_rolling(dice));
            super::show_events(&mut fights[0].0);
            let state = |battle: &Battle, turn: Turn| -> Vec<_> {
                battle
                    .fighters()
                    .map(|it| (turn.footprint(it.footprint()), it.pools().map(|pool| pool.map(|it| it.now))))
                    .collect()
            };
            assert_eq!(state(&fights[0].0, turn), state(&fights[1].0, Turn(0, turn.1)), "after {last:?}");
            assert_eq!(one.as_ref().map(Question::who), other.as_ref().map(Question::who), "after {last:?}");
            let (Ok(one), Ok(other)) = (one, other) else { break };
            last.clear();
            for ((battle, _), question) in fights.iter_mut().zip([one, other]) {
                let answer = ai::decide(battle, &question);
                last.push((question.who(), answer.clone()));
                battle.obey(answer);
            }
        }
    });
}
