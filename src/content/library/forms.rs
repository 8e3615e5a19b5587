//! `forms`: the same creature in other bodies.

use std::sync::Arc;

use crate::content::read::definition::Definition;
use crate::content::{
    Ability, ByRules, Creature, EffectKind, Magic, Origin, Power, Shape, Specials, Spell, SpellEffect, Weapon,
    is_same_word,
};

impl Creature {
    /// Itself, and then itself in the body of each kind, with whether it keeps its mind there. They all number their
    /// powers alike, so that uses and lasting effects carry over. `None` if there are too many to number.
    pub fn in_forms(&self, kinds: &[(Arc<Creature>, bool)]) -> Option<Vec<Creature>> {
        let others = kinds.iter().map(|(kind, keeps_mind)| self.in_form(kind, *keeps_mind));
        let forms: Vec<_> = [(self.clone(), self.listed_powers())].into_iter().chain(others).collect();
        let mut all = Magic { powers: Vec::new(), traits: Vec::new(), ..self.magic.clone() };
        for (number, (_, powers)) in forms.iter().enumerate() {
            for power in powers {
                let list = if power.spell.when.is_chosen() { &mut all.powers } else { &mut all.traits };
                if number == 0 || !list.iter().any(|it| is_same(it, power)) {
                    list.push(power.clone());
                }
            }
        }
        all.unfold(&[]).then_some(())?;
        let finished = |(form, has): (Creature, Vec<Power>)| {
            let mut magic = all.clone();
            let lacks = |power: &Power| power.within.is_none() && !has.iter().any(|it| is_same(it, power));
            magic.powers.iter_mut().chain(&mut magic.parts).for_each(|power| power.is_absent = lacks(power));
            magic.traits.retain(|power| power.weapon.is_none() && !lacks(power));
            Creature { magic, ..form }
        };
        Some(forms.into_iter().map(finished).collect())
    }

    /// With those of its weapons, and without those that stand within others.
    fn listed_powers(&self) -> Vec<Power> {
        let own = self.magic.powers.iter().chain(&self.magic.traits).filter(|it| it.within.is_none() && !it.is_absent);
        own.cloned().chain(Weapon::abilities(&self.weapons)).collect()
    }

    fn in_form(&self, kind: &Creature, keeps_mind: bool) -> (Creature, Vec<Power>) {
        let leads_back =
            |it: &EffectKind| matches!(it, EffectKind::Form { kind, .. } if is_same_word(kind, &self.kind));
        if keeps_mind && kind.magic.effects().any(leads_back) {
            return (self.as_written(kind), kind.listed_powers());
        }
        let is_bodily = |it: &Power| it.weapon.is_some() || matches!(it.origin, Origin::Special | Origin::Breath);
        let is_magic = |power: &Power| power.spell.effects.iter().any(|it| !it.kind.kinds().is_empty());
        let kept = self.listed_powers().into_iter().filter(|it| keeps_mind && (!is_bodily(it) || is_magic(it)));
        let is_gained = |it: &Power| is_bodily(it) && it.origin != Origin::Breath && !it.spell.gaze && !is_magic(it);
        let gained = kind.listed_powers().into_iter().filter(is_gained);
        (self.in_body(kind, keeps_mind), kept.chain(gained).chain(keeps_mind.then(|| self.way_back())).collect())
    }

    /// For a kind that is written as another form of its own, as a lycanthrope's are.
    fn as_written(&self, kind: &Creature) -> Creature {
        let mut form = Creature { hit_dice: self.hit_dice, ..kind.clone() };
        if let (ByRules::Fifth(sheet), ByRules::Fifth(own)) = (&mut form.sheet, &self.sheet) {
            (sheet.hit_points, sheet.slots, sheet.is_character) = (own.hit_points, own.slots, own.is_character);
            form.abilities[Ability::Constitution as usize] = self.abilities[Ability::Constitution as usize];
        }
        form
    }

    fn in_body(&self, kind: &Creature, keeps_mind: bool) -> Creature {
        let mut form = self.as_written(kind);
        (form.creature_type, form.alignment) = (self.creature_type, self.alignment.clone());
        let mind = Ability::Intelligence as usize..;
        match (&mut form.sheet, &self.sheet) {
            (ByRules::D20(sheet), ByRules::D20(own)) => {
                let body = std::mem::replace(sheet, own.clone());
                (sheet.natural_armor, sheet.armor, sheet.shield) = (body.natural_armor, body.armor, body.shield);
                sheet.grapple_bonus = body.grapple_bonus;
                let Specials { pounce, powerful_charge, rend, constrict, .. } = body.specials;
                let qualities = if keeps_mind { own.specials.clone() } else { Specials::default() };
                sheet.specials = Specials { pounce, powerful_charge, rend, constrict, ..qualities };
                (form.subtypes, form.senses, form.invisible) = (self.subtypes.clone(), self.senses, self.invisible);
                form.abilities[mind.clone()].copy_from_slice(&self.abilities[mind]);
                // Which pools it has goes by which scores it has.
                let scores = form.abilities.iter_mut().zip(self.abilities);
                scores.for_each(|(score, own)| *score = own.map(|own| score.unwrap_or(own)));
            }
            _ if keeps_mind => form.abilities[mind.clone()].copy_from_slice(&self.abilities[mind]),
            _ => {}
        }
        form
    }

    fn way_back(&self) -> Power {
        let effects = vec![SpellEffect::new(EffectKind::Form { kind: self.kind.clone(), keeps_mind: true })];
        let spell = Spell { name: "Own form", shape: Shape::Caster, effects, ..Spell::blank(self.rules()) };
        Power::new(Arc::new(spell), Origin::Special, None)
    }
}

/// Whatever its uses, so that two forms do not each have their own.
fn is_same(one: &Power, other: &Power) -> bool {
    (one.origin, one.weapon, one.dc, &one.with) == (other.origin, other.weapon, other.dc, &other.with)
        && one.spell == other.spell
}
