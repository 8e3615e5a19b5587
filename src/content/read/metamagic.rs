//! `metamagic`: the stronger forms of a `d20` spell.

use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use crate::content::{Amount, EffectKind, Occasion, Power, Scale, Shape, Spell, lasting, lowered, word_list};
use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Metamagic {
    Empower,
    Enlarge,
    Extend,
    Maximize,
    Quicken,
    Widen,
}
word_list!(Metamagic);

impl Metamagic {
    /// How much higher a slot it takes.
    pub fn levels(self) -> i32 {
        [2, 1, 1, 3, 4, 3][self as usize]
    }

    /// The error says why it would make no difference.
    pub fn apply(self, power: &mut Power) -> Result<(), &'static str> {
        let before = power.spell.clone();
        let spell = Arc::make_mut(&mut power.spell);
        match self {
            Metamagic::Empower => {
                let mut trial = spell.clone();
                within(&mut trial, maximize);
                power.is_empowered = trial != *spell;
            }
            Metamagic::Maximize => within(spell, maximize),
            Metamagic::Extend => within(spell, extend),
            Metamagic::Enlarge if spell.range.each > 0 => spell.range = doubled(spell.range),
            Metamagic::Quicken if spell.when == Occasion::Action => {
                (spell.when, spell.whole_turn) = (Occasion::FreeAction, false);
            }
            Metamagic::Widen => {
                if let Shape::Burst(feet) | Shape::Cone(feet) | Shape::Line(feet) = &mut spell.shape {
                    *feet = *feet * 2;
                }
            }
            Metamagic::Enlarge | Metamagic::Quicken => {}
        }
        if *spell == *before && !power.is_empowered {
            return Err("this metamagic changes nothing in that spell");
        }
        let word = ["Empowered", "Enlarged", "Extended", "Maximized", "Quickened", "Widened"][self as usize];
        spell.name = lasting(format!("{word} {}", lowered(spell.name)));
        Ok(())
    }
}

/// Changes it, and all the abilities within it.
fn within(spell: &mut Spell, change: fn(&mut Spell)) {
    change(spell);
    for effect in &mut spell.effects {
        let inner = match &mut effect.kind {
            EffectKind::Grant(one, _) | EffectKind::Then(one) => std::slice::from_mut(one),
            EffectKind::OneOf(several) | EffectKind::Zone(several, _) => several,
            _ => &mut [],
        };
        inner.iter_mut().for_each(|inner| within(Arc::make_mut(inner), change));
    }
}

fn maximize(spell: &mut Spell) {
    let rolled = spell.effects.iter_mut().filter_map(|effect| effect.kind.amount_mut()).filter(|it| it.dice.count > 0);
    rolled.for_each(|amount| amount.dice = Dice::constant(amount.dice.most().min(Scale::LIMIT) as i16));
}

fn extend(spell: &mut Spell) {
    for rounds in spell.effects.iter_mut().map(|effect| &mut effect.rounds).chain([&mut spell.rounds]).flatten() {
        *rounds = Amount { times: doubled(rounds.times), plus: doubled(rounds.plus), ..*rounds };
    }
}

fn doubled(scale: Scale) -> Scale {
    Scale { base: 2 * scale.base, each: 2 * scale.each, max: (2 * scale.max).min(Scale::LIMIT), ..scale }
}
