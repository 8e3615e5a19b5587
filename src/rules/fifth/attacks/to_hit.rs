//! `fifth-attack`: one attack roll, with a weapon or a spell, or the defense roll that stands for it.

use crate::content::fifth::Trait;
use crate::content::{Immunity, Light};
use crate::rules::fifth::prelude::*;

pub struct AttackRoll {
    pub who: CreatureId,
    pub target: CreatureId,
    pub weapon: Option<WeaponId>,
    pub ranged: bool,
    pub bonus: Terms,
    pub armor_class: Terms,
    pub edge: Edge,
    /// Rolled, and added to the bonus.
    dice: Extras,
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
        && !target.is_made_immune(Immunity::Flanking, None)
}

pub fn is_helped(who: Fighter, target: Fighter) -> bool {
    Stance::distracter(target).is_some_and(|helper| helper.id != who.id && who.is_ally(helper))
}

impl AttackRoll {
    /// As if from `from`. `range` is the normal range of a ranged attack.
    pub fn new(
        who: Fighter,
        from: Footprint,
        target: Fighter,
        (weapon, bonus): (Option<WeaponId>, Terms),
        range: Option<Feet>,
        cover: bool,
    ) -> Self {
        let distance = who.map().place(from).distance(target.place());
        let (is_close, is_prone) = (distance <= Feet::SQUARE, target.posture() == Posture::Prone);
        let own = modifiers::of(who, &[Affects::Attack]).against(Some(target.id), weapon);
        let mut edge = own.edge(weapon.map(|it| weapons::ability(who, who.weapon(it))));
        edge.oppose(modifiers::of(target, &[Affects::Defense]).against(Some(who.id), None).edge(None));
        edge.gain(effects::is_helpless(target), "The attack has advantage: the target cannot act");
        edge.gain(is_prone && is_close, "The attack has advantage: the target is prone");
        edge.gain(effects::is_restrained(target), "The attack has advantage: the target is restrained");
        edge.gain(squeezing::is_cramped(target), "The attack has advantage: the target is squeezing");
        edge.gain(is_helped(who, target), "The attack has advantage: an ally helps");
        let is_in_a_pack = scores::has(who, Trait::PackTactics) && is_flanked(who, target);
        edge.gain(is_in_a_pack, "The attack has advantage: Pack Tactics");
        let is_unseen = who.strikes_unseen(from, target) || senses::is_blind_to(target, who);
        let is_blind =
            who.sight_of(from, target, target.footprint()) == Light::Dark || senses::is_blind_to(who, target);
        edge.gain(is_unseen, "The attack has advantage: the attacker is unseen");
        edge.lose(is_blind, "The attack has disadvantage: the target is unseen");
        edge.lose(Stance::is_dodging(target) && !is_unseen, "The attack has disadvantage: the target is dodging");
        edge.lose(is_prone && !is_close, "The attack has disadvantage: the target is prone, and not within 5 ft");
        edge.lose(who.posture() == Posture::Prone, "The attack has disadvantage: the attacker is prone");
        edge.lose(effects::is_restrained(who), "The attack has disadvantage: the attacker is restrained");
        edge.lose(squeezing::is_cramped(who), "The attack has disadvantage: the attacker is squeezing");
        edge.lose(effects::has(who, Status::Sickened), "The attack has disadvantage: the attacker is poisoned");
        edge.lose(effects::is_daunted(who), "The attack has disadvantage: the attacker is frightened");
        if let Some(range) = range {
            edge.lose(distance > range, "The attack has disadvantage: long range");
            let sees = |other: Fighter| who.is_enemy(other) && other.sees_from(other.footprint(), who, from);
            edge.lose(is_beside(who, from, sees), "The attack has disadvantage: an enemy is within 5 ft");
        }
        let is_out = || effects::has_any(target, &[Status::Paralyzed, Status::Asleep, Status::Unconscious]);
        let is_helpless = is_close && (target.life() == Life::Unconscious || is_out())
            || scores::has(who, Trait::Assassinate) && target.get::<Stance>().is_surprised;
        let (bonus, dice) = (bonus.with(&own.terms()), own.dice());
        let armor_class = scores::armor_class_against(target, Some(who.id), cover);
        let (ranged, who, target) = (range.is_some(), who.id, target.id);
        AttackRoll { who, target, weapon, ranged, bonus, armor_class, edge, dice, critical: 20, is_helpless }
    }

    /// The roll that is made, and whether it is the target's. `rolled` is what its dice add.
    fn figures(&self, any: Fighter, rolled: &Terms) -> (Figures, bool) {
        let (bonus, against) = (self.bonus.clone().with(rolled), self.armor_class.clone());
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
        let (figures, is_defense) = self.figures(any, &modifiers::mean(&self.dice));
        advantage::chance(self.edge.lean(), self.needs(&figures, is_defense))
    }

    /// Rolls it, and records it as the cause of what follows. Nothing may be asked after this.
    pub fn roll(mut self, mut fight: Lens<(Effects, Stance)>, flow: &mut Flow) -> Asked<AttackResult> {
        let AttackRoll { who, target, weapon, ranged, .. } = self;
        let (fighter, other) = (fight.fighter(who), fight.fighter(target));
        let double = guards::strays(other, fighter, flow)?;
        if double.is_some() {
            self.armor_class = Terms::of("a double", 10 + scores::modifier(other.creature(), Ability::Dexterity));
        }
        let rolled = modifiers::roll(flow, who, &self.dice)?;
        let (mut figures, defense_roll) = self.figures(fighter, &rolled);
        let needs = self.needs(&figures, defense_roll);
        let guard = guards::ready(other, who).filter(|_| double.is_none()).max_by_key(|&(_, bonus)| bonus);
        let guarded = guard.map(|(arises, bonus)| {
            let own = self.armor_class.clone();
            self.armor_class.add(other.borne(arises.borne).spell.name, bonus);
            let (figures, _) = self.figures(fighter, &rolled);
            self.armor_class = own;
            (arises, self.needs(&figures, defense_roll), figures)
        });
        let is_proof = other.is_made_immune(Immunity::CriticalHits, None);
        // With whether a guard would turn it aside.
        let outcome = |die: i32| match if defense_roll { 21 - die } else { die } {
            face if face < needs => (AttackResult::Miss, false),
            face => {
                let is_critical = (face >= self.critical || self.is_helpless) && !is_proof;
                let result = if is_critical { AttackResult::Critical } else { AttackResult::Hit };
                (result, guarded.as_ref().is_some_and(|it| face < it.1))
            }
        };
        let (purpose, rule) = if defense_roll { ("Defense", "defense-roll") } else { ("Attack", "fifth-attack") };
        let kept = advantage::roll(flow, figures.roller, purpose, figures.lean, outcome)?;
        let (die, (mut result, can_guard)) = (kept.die, outcome(kept.die));
        let mut raised = None;
        if let Some((arises, _, higher)) = guarded.filter(|_| can_guard)
            && flow.prompt(arises.bearer, guards::GUARD.about(Some(who), &[Blank::Spell(arises.borne.spell)], true))?
        {
            (result, figures, raised) = (AttackResult::Miss, higher, Some(arises));
        }
        let Figures { bonus, against: defense, .. } = figures;
        flow.open(rule, Happening::Attacks { who, target, weapon, ranged, die, bonus, defense, result, defense_roll });
        self.edge.explain(flow, who, Some(kept));
        raised.into_iter().for_each(|arises| flow.then(arises));
        spend_help(fight.lens(), who, target);
        if let Some(place) = double.filter(|_| result != AttackResult::Miss) {
            guards::lose_image(fight.lens(), flow, target, place);
            result = AttackResult::Miss;
        }
        for (one, word) in [(who, Affects::Attack), (target, Affects::Defense)] {
            conditions::lift(fight.lens(), flow, one, |one, effect| {
                matches!(effect.change, Change::Modifier(it, _) if it == word) && effect.is_brief(one)
            });
        }
        Ok(result)
    }
}

pub fn spend_help(mut fight: Lens<Stance>, who: CreatureId, target: CreatureId) {
    if is_helped(fight.fighter(who), fight.fighter(target)) {
        fight.edit::<Stance>(target).distracted_by = None;
    }
}
