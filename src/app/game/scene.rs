//! The fight as the player has seen it so far. The battle itself is an action ahead.

use std::sync::Arc;

use crate::app::widgets::{Portrait, everyone};
use crate::battle::water::UNDER_WATER;
use crate::battle::{Awareness, Battle, Condition, CreatureId, Happening, Life, Posture};
use crate::grid::{Height, Map, Square};
use crate::present::paint::{Lookout, Point, Shading, TokenLook, as_drawn};

pub struct Scene {
    /// As it stood when all its events had last been shown. Cards and sheets are read from this one.
    pub battle: Battle,
    pub map: Arc<Map>,
    /// By [`CreatureId`]. With those who have yet to join the fight.
    pub creatures: Vec<Portrait>,
    /// The way that each of them looks, one square long.
    pub facing: Vec<Point>,
    pub round: u32,
    pub order: Vec<CreatureId>,
    /// Whose turn it is.
    pub current: Option<CreatureId>,
    /// Who last had one, as far as is known.
    pub latest: Option<CreatureId>,
    /// Those who have been lost to sight, as they last were, each with the round.
    pub lost: Vec<(Portrait, u32)>,
    /// By day with no fog there is none.
    lookout: Option<Lookout>,
}

impl Scene {
    pub fn of(battle: &Battle) -> Self {
        let facing = vec![Point::new(1.0, 0.0); battle.everyone().count()];
        let (creatures, round, order, current, latest, lost, lookout) = Default::default();
        let (battle, map) = (battle.fork(), battle.map().clone());
        let mut scene = Scene { battle, map, creatures, facing, round, order, current, latest, lost, lookout };
        scene.read();
        scene.face_enemies();
        scene
    }

    /// For when all of the battle's events have been shown.
    pub fn catch_up(&mut self, battle: &Battle) {
        self.battle.restore(&battle.snapshot());
        self.read();
    }

    fn read(&mut self) {
        let clock = self.battle.clock();
        self.map = self.battle.map().clone();
        self.creatures = everyone(&self.battle).map(Portrait::of).collect();
        (self.round, self.order) = (clock.round, clock.order.clone());
        // That an unseen creature is having its turn is not known.
        if clock.current().is_none_or(|who| self.creature(who).is_seen) {
            self.current = clock.current().filter(|_| clock.outcome.is_none());
            self.latest = self.current;
        }
        let everyone = everyone(&self.battle);
        let known = everyone.clone().find(|one| one.is_believed() && one.knowledge().is_some());
        let trails = everyone.filter_map(|one| Some((one, known?.knowledge()?.trail(one.id)?)));
        self.lost = trails.filter(|it| !it.1.gone).map(|(one, it)| (Portrait::glimpsed(one, it), it.round)).collect();
    }

    /// Takes the light and the eyes as they are once all has been shown. They follow their bearers from there.
    pub fn see_by(&mut self, mut lookout: Option<Lookout>) {
        lookout.iter_mut().zip(self.lookout.take()).for_each(|(new, old)| new.follow(old));
        self.lookout = lookout;
    }

    /// Call it before [`Scene::shading`], once all of a frame's events have been applied.
    pub fn look(&mut self) {
        self.lookout.iter_mut().for_each(Lookout::look);
    }

    pub fn shading(&self) -> Option<&Arc<Shading>> {
        self.lookout.as_ref()?.shading()
    }

    /// Turns each creature that is on its feet to the nearest of its enemies.
    pub fn face_enemies(&mut self) {
        let fighting = self.creatures.iter().filter(|it| it.life == Life::Active && !it.gone);
        let fighting: Vec<_> = fighting.map(|it| (self.battle.fighter(it.id), Point::centre(it.footprint))).collect();
        for &(who, here) in fighting.iter().filter(|(who, _)| self.creatures[who.id.index()].posture != Posture::Prone)
        {
            let enemies = fighting.iter().filter(|&&(other, there)| there != here && who.is_enemy(other));
            let lines = enemies.map(|&(_, there)| there - here);
            // Squared lengths are whole quarters.
            if let Some(line) = lines.min_by_key(|line| (4.0 * (line.x * line.x + line.y * line.y)) as u32) {
                self.facing[who.id.index()] = line * (1.0 / line.length());
            }
        }
    }

    pub fn creature(&self, who: CreatureId) -> &Portrait {
        &self.creatures[who.index()]
    }

    /// Of several on one square, the one in the best health.
    pub fn creature_at(&self, square: Square) -> Option<&Portrait> {
        let here = self.creatures.iter().filter(|creature| !creature.gone && creature.footprint.covers(square));
        let is_inside = |id| self.battle.fighter(id).swallower().is_some();
        here.min_by_key(|creature| (is_inside(creature.id), creature.life as u8, Some(creature.id) == self.current))
    }

    fn put(&mut self, who: CreatureId, at: Square, height: Option<Height>) {
        let from = self.creature(who).footprint;
        let Portrait { footprint, is_submerged, .. } = &mut self.creatures[who.index()];
        (footprint.at, footprint.height) = (at, height);
        *is_submerged &= self.map.is_afloat(*footprint);
        let to = *footprint;
        for rider in Vec::from_iter(self.battle.fighter(who).riders().map(|it| it.id)) {
            let body = self.creature(rider).footprint;
            if body.overlaps(from) {
                let there = crate::battle::carried(body, from, to);
                self.put(rider, there.at, there.height);
            }
        }
    }

    fn reshape(&mut self, who: CreatureId, at: Square, side: u8) {
        let body = &mut self.creatures[who.index()].footprint;
        (body.at, body.side) = (at, side);
    }

    /// Copies what the event reports. Whatever events leave out comes with [`Scene::catch_up`].
    pub fn apply(&mut self, battle: &Battle, what: &Happening) {
        match *what {
            Happening::Round { round } => self.round = round,
            Happening::Arrives { who, at, height } => {
                self.creatures[who.index()] = Portrait { gone: false, ..Portrait::newcomer(&self.battle, who) };
                self.put(who, at, height);
            }
            Happening::Turn { who } => (self.current, self.latest) = (Some(who), Some(who)),
            Happening::Unseen { .. } => self.current = None,
            // Where everything is shown, what each side makes out changes nothing.
            Happening::Sighted { who, now, ref glimpse, .. } if battle.fighter(who).is_believed() => {
                let portrait = Portrait::glimpsed(battle.fighter(who), glimpse);
                self.lost.retain(|(it, _)| it.id != who);
                self.order.clone_from(&battle.clock().order);
                self.current.take_if(|current| *current == who && now < Awareness::Seen);
                if now == Awareness::Unknown {
                    self.lost.extend((!glimpse.gone).then_some((portrait, glimpse.round)));
                    let creature = &mut self.creatures[who.index()];
                    (creature.gone, creature.is_seen) = (true, false);
                } else {
                    self.creatures[who.index()] = portrait;
                }
            }
            Happening::Condition { who, word, on } => {
                let is_it = |condition: &Condition| condition.name.to_lowercase().starts_with(word);
                if word == UNDER_WATER {
                    self.creatures[who.index()].is_submerged = on;
                }
                let conditions = &mut self.creatures[who.index()].conditions;
                conditions.retain(|condition| !is_it(condition));
                if on {
                    conditions.extend(Portrait::of(battle.fighter(who)).conditions.into_iter().filter(is_it));
                }
            }
            Happening::Steps { who, to, height, .. }
            | Happening::Slides { who, to, height, .. }
            | Happening::GameMaster { who, deed: crate::battle::Intervention::Put { to, height, .. } } => {
                self.put(who, to, height);
            }
            Happening::Harmed { who, left, .. } | Happening::Healed { who, left, .. } => {
                self.creatures[who.index()].set_pools(left);
            }
            Happening::Squeezes { who, at, side, .. } => self.reshape(who, at, side),
            Happening::Vanishes { who } => self.creatures[who.index()].gone = true,
            Happening::Transforms { who, form, at, side, .. } => {
                let look =
                    TokenLook::of_creature(battle.cast().creature(who, form), battle.fighter(who).side().0.into());
                let portrait = &mut self.creatures[who.index()];
                portrait.look.number = std::mem::replace(&mut portrait.look, look).number;
                self.reshape(who, at, side);
            }
            Happening::Resizes { who, size, at } => self.reshape(who, at, size.side()),
            Happening::Falls { who, chasm, .. } => {
                let creature = &mut self.creatures[who.index()];
                (creature.gone, creature.footprint) = (chasm, as_drawn(&self.map, creature.footprint.grounded()));
            }
            Happening::Posture { who, posture } => self.creatures[who.index()].posture = posture,
            Happening::Life { who, life, .. } => {
                let creature = &mut self.creatures[who.index()];
                creature.life = life;
                if life != Life::Active {
                    (creature.posture, creature.conditions) = (Posture::Prone, Vec::new());
                }
            }
            Happening::Door { .. } | Happening::Zone { .. } => self.map = battle.map().clone(),
            _ => {}
        }
        if let Happening::Steps { who, .. } | Happening::Slides { who, .. } | Happening::Sighted { who, .. } = *what
            && let (Some(lookout), creature) = (&mut self.lookout, &self.creatures[who.index()])
            && !creature.gone
            && lookout.move_to(who, creature.footprint)
        {
            // The ground that the whole move will bring to light, of which only what is seen so far is shown.
            self.map = battle.map().clone();
        }
    }
}
