//! `perceiving`: what one creature makes out of another. Nothing here rolls: it reads the rolls that [`Stealth`] keeps.

use crate::battle::light::{is_within, sees_truly};
use crate::battle::*;
use crate::content::{Light, Quality, Status};
use crate::grid::{Cover, Feet, Footprint};

impl<'w> Fighter<'w> {
    /// Whether anything in its fight can go unperceived. If not, everyone knows where everyone is.
    pub fn is_veiled(self) -> bool {
        self.field.veiled > 0
    }

    /// Whether its encounter makes it so, and not just somebody's hiding since.
    pub fn began_veiled(self) -> bool {
        self.field.begins_veiled
    }

    pub fn stealth(self) -> Option<&'w Stealth> {
        self.is_veiled().then(|| self.try_get())?
    }

    pub fn lately(self) -> Lately {
        self.stealth().map(|it| it.lately).unwrap_or_default()
    }

    pub fn torch(self) -> Option<Torch> {
        self.stealth().map_or(Torch::at_start(self.placement()), |it| it.torch)
    }

    fn hiding(self) -> Option<&'w Hiding> {
        self.stealth()?.hiding.as_ref().filter(|_| self.is_active())
    }

    /// From some of its enemies, at least.
    pub fn is_hidden(self) -> bool {
        self.hiding().is_some()
    }

    /// Whether it is hiding, and `watcher` has yet to find it.
    pub fn hides_from(self, watcher: Fighter) -> bool {
        self.hiding().is_some_and(|it| !it.found_by.contains(&watcher.id)) && !self.is_ally(watcher)
    }

    pub fn is_invisible(self) -> bool {
        (self.creature().invisible || self.is_under(Status::Invisible)) && !self.has_quality(Quality::Outlined)
    }

    fn is_outlined_to(self, watcher: Fighter) -> bool {
        self.is_heard_of(Topic::Quality(Quality::Outlined))
            && self.source_of(Quality::Outlined, Some(self.other(watcher.id)), None).is_some()
    }

    pub(in crate::battle) fn is_under(self, status: Status) -> bool {
        self.field.has_magic && self.is_here() && self.rules().is_under(self, status)
    }

    /// Whether it perceives anything at all.
    pub fn is_awake(self) -> bool {
        self.is_active() && !self.is_under(Status::Asleep)
    }

    /// Whether it knows where `other` is.
    pub fn locates(self, other: Fighter) -> bool {
        !self.is_veiled() || self.perceives(other) >= Perception::Located
    }

    pub fn perceives(self, other: Fighter) -> Perception {
        self.perceives_from(self.footprint(), other, other.footprint())
    }

    /// As if it stood `here`, and `other` stood `there`.
    pub fn perceives_from(self, here: Footprint, other: Fighter, there: Footprint) -> Perception {
        if !self.is_veiled() {
            let has_line = self.map().is_in_view(self.map().place(here), self.map().place(there));
            return if has_line { Perception::Seen } else { Perception::Located };
        }
        let Some(signs) = self.signs(here, other, there) else { return Perception::Unaware };
        let sensed = self.sensed(here, other, there, &signs);
        if sensed >= Perception::Located {
            return sensed;
        }
        let is_given_away = other.stealth().is_some_and(|it| it.given_away == Some(there));
        let is_held = || other.is_here() && self.rules().holds(self, other.id);
        if is_given_away || self.is_ally(other) || is_held() {
            return Perception::Located;
        }
        let is_out_of_earshot = !other.is_active() || other.hides_from(self) && signs.hiding.is_none();
        if is_out_of_earshot || !self.can_hear() || other.is_under(Status::Silenced) || other.is_hushed_at(there) {
            sensed
        } else {
            sensed.max(self.rules().hears(self, other, &signs))
        }
    }

    /// By sight and its special senses alone, whether or not the fight is veiled.
    pub fn perceives_unaided(self, other: Fighter) -> Perception {
        let (here, there) = (self.footprint(), other.footprint());
        self.signs(here, other, there).map_or(Perception::Unaware, |signs| self.sensed(here, other, there, &signs))
    }

    pub fn sees(self, other: Fighter) -> bool {
        self.sees_from(self.footprint(), other, other.footprint())
    }

    pub fn sees_from(self, here: Footprint, other: Fighter, there: Footprint) -> bool {
        match self.is_veiled() {
            true => self.sight_of(here, other, there) > Light::Dark,
            false => self.map().is_in_view(self.map().place(here), self.map().place(there)),
        }
    }

    /// How well it sees one that an attack has a line to, or from. [`Light::Dark`] is not at all.
    pub fn sight_of(self, here: Footprint, other: Fighter, there: Footprint) -> Light {
        if !self.is_veiled() {
            return Light::Bright;
        }
        self.signs(here, other, there).map_or(Light::Dark, |signs| self.sight(here, other, there, &signs))
    }

    /// Whether it sees `other` well enough to seize an opening that `other` gives there.
    pub fn sees_to_strike(self, other: Fighter, there: Footprint) -> bool {
        self.sight_of(self.footprint(), other, there) > Light::Dark
    }

    /// Whether `target`, which has its wits about it, would not see an attack come from there.
    pub fn strikes_unseen(self, from: Footprint, target: Fighter) -> bool {
        self.is_veiled() && target.is_awake() && target.sight_of(target.footprint(), self, from) == Light::Dark
    }

    /// Whether it cannot see its own square. One that is blind by nature, or under the ground, is used to that.
    pub fn is_in_the_dark(self) -> bool {
        let (here, senses) = (self.footprint(), &self.senses());
        !self.creature().senses.blind
            && !self.map().is_buried(here)
            && self.light_to_see_by().view(here, senses, here) == Light::Dark
    }

    /// Whether it would see through the hiding of `hider`.
    pub fn finds(self, here: Footprint, hider: Fighter, there: Footprint) -> bool {
        self.signs(here, hider, there).is_some_and(|signs| self.sees_through(here, hider, there, &signs))
    }

    /// In percent: that it would hide there from the sharpest of these.
    pub fn chance_to_hide_from(self, there: Footprint, watchers: impl Iterator<Item = Fighter<'w>>) -> i32 {
        let eludes = |watcher: Fighter| match watcher.signs(watcher.footprint(), self, there) {
            None => 100,
            Some(signs) if watcher.has_plain_view(watcher.footprint(), there, &signs) => 0,
            Some(signs) => self.rules().chance_to_elude(self, watcher, &signs),
        };
        watchers.map(eludes).min().unwrap_or(100)
    }

    pub fn chance_to_hide(self, there: Footprint) -> i32 {
        self.chance_to_hide_from(there, self.enemies())
    }

    /// Whether `other` has neither cover nor shadow to hide in.
    pub fn sees_plainly(self, other: Fighter) -> bool {
        let (here, there) = (self.footprint(), other.footprint());
        self.signs(here, other, there).is_some_and(|signs| self.has_plain_view(here, there, &signs))
    }

    /// `None` if it cannot perceive `other` by any means.
    fn signs(self, here: Footprint, other: Fighter, there: Footprint) -> Option<Signs> {
        if !self.is_awake() || other.is_gone() {
            return None;
        }
        if self.is_joined_to(other) {
            return Some(Signs { distance: Feet(0), has_line: true, view: Light::Bright, hiding: None, search: None });
        } else if self.is_walled_from(other) {
            return None;
        }
        let (map, senses) = (self.map(), &self.senses());
        let (from, to) = (map.place(here), map.place(there));
        let (distance, is_buried) = (from.distance(to), map.is_buried(here) || map.is_buried(there));
        let has_line = !is_buried && map.has_line(from, to);
        let is_visible = has_line
            && (!other.is_invisible()
                || other.is_outlined_to(self)
                || senses.sees_invisible
                || sees_truly(senses, distance));
        let view = if is_visible { self.light_on(here, other, there) } else { Light::Dark };
        let hiding = other.hiding().filter(|_| other.hides_from(self)).and_then(|it| it.checks);
        Some(Signs { distance, has_line, view, hiding, search: self.lately().search })
    }

    /// What either of them carries goes with it.
    fn light_on(self, here: Footprint, other: Fighter, there: Footprint) -> Light {
        if !self.senses().blind && other.is_outlined_to(self) {
            return Light::Bright;
        }
        let mut lit = self.light_to_see_by();
        for source in &mut lit.sources {
            if let LightKind::Carried(id) | LightKind::Spell(id) | LightKind::Darkness(id) = source.kind {
                source.at =
                    [(other.id, there), (self.id, here)].iter().find(|it| it.0 == id).map_or(source.at, |it| it.1);
            }
        }
        lit.view(here, &self.senses(), there)
    }

    fn has_plain_view(self, here: Footprint, there: Footprint, signs: &Signs) -> bool {
        let map = self.map();
        let is_open = || map.cover(map.place(here), map.place(there), &|_| false) == Cover::None;
        signs.view == Light::Bright && (is_within(signs.distance, self.senses().blindsight) || is_open())
    }

    fn sees_through(self, here: Footprint, hider: Fighter, there: Footprint, signs: &Signs) -> bool {
        let is_in_its_lair = (hider.hiding().is_some_and(|it| it.lair == Some(there.at))
            || hider.has_quality(Quality::Transparent))
            && !is_within(signs.distance, self.senses().blindsight);
        signs.hiding.is_some() && self.rules().spots(self, hider, signs)
            || !is_in_its_lair && self.has_plain_view(here, there, signs)
    }

    fn sight(self, here: Footprint, other: Fighter, there: Footprint, signs: &Signs) -> Light {
        let is_missed =
            signs.view > Light::Dark && other.hides_from(self) && !self.sees_through(here, other, there, signs);
        if is_missed { Light::Dark } else { signs.view }
    }

    fn sensed(self, here: Footprint, other: Fighter, there: Footprint, signs: &Signs) -> Perception {
        let (map, senses, distance) = (self.map(), &self.senses(), signs.distance);
        let is_on_earth = |it: Footprint| map.elevation(it) <= map.elevation(it.grounded());
        let scent = self.rules().optics().scent.filter(|_| senses.scent && signs.has_line).unwrap_or_default();
        // It may be for some creatures only.
        let blindsense = || {
            Feet(self.best(
                self.creature().senses.blindsense.0,
                crate::content::Affects::Blindsense,
                Some(self.other(other.id)),
            ))
        };
        let feels =
            is_within(distance, senses.tremorsense) && other.is_active() && [here, there].map(is_on_earth) == [true; 2];
        match self.sight(here, other, there, signs) {
            Light::Bright => Perception::Seen,
            Light::Shadowy => Perception::Dim,
            _ if feels || signs.has_line && is_within(distance, blindsense()) => Perception::Located,
            _ if is_within(distance, scent.min(Feet::SQUARE)) => Perception::Located,
            _ if is_within(distance, scent) => Perception::Noticed,
            _ => Perception::Unaware,
        }
    }
}

impl Battle {
    /// See [`Fighter::is_veiled`].
    pub fn is_veiled(&self) -> bool {
        self.field().veiled > 0
    }

    /// For a turn that is only being tried out: `who` knows where everyone is.
    pub(in crate::battle) fn give_everyone_away_to(&mut self, who: CreatureId) {
        let state = |one: Fighter| {
            Some((one.role.entity?, one.id, one.footprint(), one.stealth().map(|_| one.is_in_the_dark())?))
        };
        for (entity, id, there, gropes) in Vec::from_iter(self.fighters().filter_map(state)) {
            if let Some(mut stealth) = self.world.get_mut::<Stealth>(entity) {
                (stealth.given_away, stealth.gropes) = ((id != who).then_some(there), gropes);
            }
        }
    }
}
