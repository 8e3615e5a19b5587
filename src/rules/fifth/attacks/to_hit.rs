//! `fifth-attack`: one attack roll, with a weapon or a spell, or the defense roll that stands for it.

use crate::content::Light;
use crate::content::fifth::Trait;
use crate::rules::fifth::prelude::*;

pub struct AttackRoll {
    pub who: CreatureId,
    pub target: CreatureId,
    pub weapon: Option<WeaponId>,
    pub ranged: bool,
    pub bonus: Terms,
    pub armor_class: Terms,
    pub edge: Edge,
    /// The lowest face that is a critical hit.
    pub critical: i32,
    /// Any hit is a critical one.
    is_helpless: bool,
}

/// Whether another creature that can act, and for which `counts`, is within 5 ft of `there`.
pub fn is_beside(who: Fighter, there: Footprint, counts: impl Fn(Fighter) -> bool) -> bool {
    let place = who.map().place(there);
    let is_near = |other: Fighter| {
        matches!(other.footprint().gap(there), (..=1, ..=1)) && other.place().distance(place) <= Feet::SQUARE
    };
    who.others().any(|other| is_near(other) && counts(other) && effects::can_act(other))
}

/// Whether an ally of `who` is at the target's side.
pub fn is_flanked(who: Fighter, target: Fighter) -> bool {
    is_beside(who, target.footprint(), |ally| ally.id != target.id && who.is_ally(ally))
}

pub fn is_helped(who: Fighter, target: Fighter) -> bool {
    Stance::distracter(target).is_some_and(|helper| helper.id != who.id && who.is_ally(helper))
}

impl AttackRoll {
    /// As if from `from`. `range` is the normal range of a ranged attack.
    pub fn new(who: Fighter, from: Footprint, target: Fighter, bonus: Terms, range: Option<Feet>, cover: bool) -> Self {
        let distance = who.map().place(from).distance(target.place());
        let (is_close, is_prone) = (distance <= Feet::SQUARE, target.posture() == Posture::Prone);
        let mut edge = Edge::default();
        edge.gain(!effects::can_act(target), "The attack has advantage: the target cannot act");
        edge.gain(is_prone && is_close, "The attack has advantage: the target is prone");
        edge.gain(effects::is_restrained(target), "The attack has advantage: the target is restrained");
        edge.gain(is_squeezed(target), "The attack has advantage: the target is squeezing");
        edge.gain(is_helped(who, target), "The attack has advantage: an ally helps");
        let is_in_a_pack = scores::has(who, Trait::PackTactics) && is_flanked(who, target);
        edge.gain(is_in_a_pack, "The attack has advantage: Pack Tactics");
        let is_unseen = who.strikes_unseen(from, target);
        let is_blind = who.sight_of(from, target, target.footprint()) == Light::Dark;
        edge.gain(is_unseen, "The attack has advantage: the attacker is unseen");
        edge.lose(is_blind, "The attack has disadvantage: the target is unseen");
        edge.lose(Stance::is_dodging(target) && !is_unseen, "The attack has disadvantage: the target is dodging");
        edge.lose(is_prone && !is_close, "The attack has disadvantage: the target is prone, and not within 5 ft");
        edge.lose(who.posture() == Posture::Prone, "The attack has disadvantage: the attacker is prone");
        edge.lose(effects::is_restrained(who), "The attack has disadvantage: the attacker is restrained");
        edge.lose(is_squeezed(who), "The attack has disadvantage: the attacker is squeezing");
        edge.lose(effects::has(who, Status::Sickened), "The attack has disadvantage: the attacker is poisoned");
        if let Some(range) = range {
            edge.lose(distance > range, "The attack has disadvantage: long range");
            let sees = |other: Fighter| who.is_enemy(other) && other.sees_from(other.footprint(), who, from);
            edge.lose(is_beside(who, from, sees), "The attack has disadvantage: an enemy is within 5 ft");
        }
        let is_out = || [Status::Paralyzed, Status::Asleep].into_iter().any(|it| effects::has(target, it));
        let is_helpless = is_close && (target.life() == Life::Unconscious || is_out());
        let (armor_class, ranged, who, target) =
            (scores::armor_class(target, cover), range.is_some(), who.id, target.id);
        AttackRoll { who, target, weapon: None, ranged, bonus, armor_class, edge, critical: 20, is_helpless }
    }

    /// The roll that is made, and whether it is the target's.
    fn figures(&self, any: Fighter) -> (Figures, bool) {
        let (bonus, against) = (self.bonus.clone(), self.armor_class.clone());
        let own = Figures { roller: self.who, bonus, against, lean: self.edge.lean() };
        let defense = players_roll::defense_roll(any.other(self.who), any.other(self.target), &own);
        defense.map_or((own, false), |it| (it, true))
    }

    /// The least face that hits, on the die as the attacker sees it: a defense roll of 1 is the attacker's 20.
    fn needs(&self, figures: &Figures, is_defense: bool) -> i32 {
        if is_defense { 22 - figures.needs() } else { figures.needs() }.clamp(2, self.critical)
    }

    /// In four-hundredths.
    pub fn chance(&self, any: Fighter) -> i32 {
        let (figures, is_defense) = self.figures(any);
        advantage::chance(self.edge.lean(), self.needs(&figures, is_defense))
    }

    /// Rolls it, and records it as the cause of what follows. Nothing may be asked after this.
    pub fn roll(self, mut fight: Lens<Stance>, flow: &mut Flow) -> Asked<AttackResult> {
        let (figures, defense_roll) = self.figures(fight.fighter(self.who));
        let needs = self.needs(&figures, defense_roll);
        let result = |die: i32| match if defense_roll { 21 - die } else { die } {
            face if face < needs => AttackResult::Miss,
            face if face >= self.critical || self.is_helpless => AttackResult::Critical,
            _ => AttackResult::Hit,
        };
        let Figures { roller, bonus, against: defense, lean } = figures;
        let (purpose, rule) = if defense_roll { ("Defense", "defense-roll") } else { ("Attack", "fifth-attack") };
        let kept = advantage::roll(flow, roller, purpose, lean, result)?;
        let (die, result) = (kept.die, result(kept.die));
        let AttackRoll { who, target, weapon, ranged, .. } = self;
        flow.open(rule, Happening::Attacks { who, target, weapon, ranged, die, bonus, defense, result, defense_roll });
        self.edge.explain(flow, who, Some(kept));
        spend_help(fight.lens(), who, target);
        Ok(result)
    }
}

pub fn spend_help(mut fight: Lens<Stance>, who: CreatureId, target: CreatureId) {
    if is_helped(fight.fighter(who), fight.fighter(target)) {
        fight.edit::<Stance>(target).distracted_by = None;
    }
}
