//! Whether what was read from a file names only creatures, weapons, spells and squares that a fight has.

use super::*;
use crate::grid::{Footprint, Medium, Square, Walls};

pub trait Fits {
    /// Weapons and spells are `who`'s own.
    fn fits(&self, who: Fighter) -> bool;
}

impl Fits for CreatureId {
    fn fits(&self, who: Fighter) -> bool {
        who.knows(*self)
    }
}

impl Fits for WeaponId {
    fn fits(&self, who: Fighter) -> bool {
        [WeaponId::MAIN, WeaponId::UNARMED].contains(self) || who.creature().has_weapon(self.0)
    }
}

impl Fits for SpellId {
    fn fits(&self, who: Fighter) -> bool {
        usize::from(self.0) < who.role.creature.magic.powers.len()
    }
}

impl Fits for Square {
    fn fits(&self, who: Fighter) -> bool {
        who.map().contains(*self)
    }
}

impl Fits for Footprint {
    fn fits(&self, who: Fighter) -> bool {
        (1..=Footprint::MAX_SIDE).contains(&self.side) && self.at.fits(who)
    }
}

impl Fits for Position {
    fn fits(&self, who: Fighter) -> bool {
        // One that goes through walls may be saved on its way.
        let map = who.map().with_only(if self.footprint.height.is_some() { Walls::None } else { Walls::All });
        let is_its_size = match who.forms() {
            [] => (self.size, self.form) == (who.placement().creature.size, 0),
            forms => forms.get(usize::from(self.form)).is_some_and(|it| it.sizes[self.size as usize].size == self.size),
        };
        is_its_size
            && (self.gone || !self.away)
            && self.aboard.fits(who)
            && self.footprint.side <= self.size.side().max(if who.is_swarm() { SWARM_SIDE } else { 1 })
            && self.footprint.fits(who)
            && (self.gone || map.fits(self.footprint))
            && (self.footprint.height.is_none()
                || [Medium::Air, Medium::Earth].iter().any(|&it| map.admits(it, self.footprint)))
    }
}

impl Fits for Plan {
    fn fits(&self, who: Fighter) -> bool {
        match self {
            Plan::Attack(weapon) | Plan::FullAttack(weapon) | Plan::Charge(weapon) => weapon.fits(who),
            Plan::Cast(spell) => spell.fits(who),
            Plan::Move(to) => to.fits(who),
            Plan::AttacksLeft => true,
        }
    }
}

impl Fits for Trigger {
    fn fits(&self, who: Fighter) -> bool {
        self.enemy.fits(who)
    }
}

impl Fits for Action {
    fn fits(&self, who: Fighter) -> bool {
        use Verb::*;
        let has_the_means = match self.verb {
            Wield(weapon) | Maneuver(super::Maneuver::PickUp(weapon)) => weapon.fits(who),
            Cast(spell) => spell.fits(who),
            Ready(plan) => plan.fits(who),
            verb => verb.weapon().fits(who),
        };
        has_the_means && self.aim.creatures().fits(who) && self.trigger().is_none_or(|trigger| trigger.fits(who))
    }
}

impl<T: Fits> Fits for Option<T> {
    fn fits(&self, who: Fighter) -> bool {
        self.as_slice().fits(who)
    }
}

impl<T: Fits> Fits for [T] {
    fn fits(&self, who: Fighter) -> bool {
        self.iter().all(|one| one.fits(who))
    }
}

impl<A: Fits, B: Fits> Fits for (A, B) {
    fn fits(&self, who: Fighter) -> bool {
        self.0.fits(who) && self.1.fits(who)
    }
}

impl Fighter<'_> {
    /// Whether there is a count for each of its powers, and none is over the uses that the power has.
    pub fn could_have_spent(self, uses: impl ExactSizeIterator<Item = u8>) -> bool {
        let powers = &self.role.creature.magic.powers;
        uses.len() == powers.len() && uses.zip(powers).all(|(spent, power)| power.uses.is_none_or(|all| spent <= all))
    }
}
