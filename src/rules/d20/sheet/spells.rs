//! A creature's spells, potions and special attacks as lines of its sheet.

use crate::rules::d20::prelude::*;

pub fn lines(who: Fighter) -> Vec<Stat> {
    who.powers().map(|(spell, _)| line(who, spell)).collect()
}

fn line(who: Fighter, id: SpellId) -> Stat {
    let caster = Caster::new(who, id);
    let (spell, level) = (caster.spell, caster.level());
    let mut parts = vec![casting::uses_left(who, id).map_or("at will".to_owned(), |left| format!("×{left}"))];
    parts.push(aim::aimer(caster).describe(caster.rays()));
    parts.extend(spell.effects.iter().filter(|effect| !effect.if_saved).map(|effect| phrase(caster, effect)));

    let mut notes = vec![format!("caster level {level}")];
    if let Some(save) = spell.d20().save.filter(|_| !spell.is_kindly()) {
        parts.push(format!("{} {} {}", save.name(), caster.dc().total(), if spell.half { "half" } else { "negates" }));
        notes.push(format!("DC: {}", Stat::sum("", &caster.dc(), "spell-saves").derivation));
    }
    notes.extend(spell.hit_dice.map(|limit| format!("up to {} Hit Dice", caster.sized(limit.at(level)))));
    notes.extend(spell.rounds.map(|rounds| format!("lasts {} rounds", rounds.at(level))));
    notes.extend(caster.power.recharge.map(|dice| format!("again after {dice} rounds")));
    if !spell.unmodelled.is_empty() {
        notes.push(format!("not played: {}", spell.unmodelled.join("; ").to_lowercase()));
    }
    let label = match caster.power.origin {
        Origin::Potion => format!("Potion of {}", spell.name.to_lowercase()),
        _ => spell.name.to_owned(),
    };
    Stat { derivation: notes.join("; "), ..Stat::new(label, parts.join(", "), caster.rule()) }
}

fn phrase(caster: Caster, effect: &SpellEffect) -> String {
    let level = caster.level();
    match &effect.kind {
        EffectKind::Damage(amount, energy) => {
            format!("{} {}", amount.at(level), energy.map_or("damage", |it| it.name()))
        }
        EffectKind::Heal(amount) => format!("heals {}", amount.at(level)),
        EffectKind::Repair(amount) => format!("repairs {}", amount.at(level)),
        EffectKind::Condition(status) => status.name().to_owned(),
        EffectKind::Ends(statuses) => {
            format!("ends {}", statuses.iter().map(|it| it.name()).collect::<Vec<_>>().join("/"))
        }
        &EffectKind::Modifier { ref affects, value, skillful, .. } => {
            let value =
                skillful.filter(|_| caster.fighter.options().d20().skillful_criticals).unwrap_or(value.at(level));
            format!("{value:+} {}", affects.iter().map(|it| it.name()).collect::<Vec<_>>().join("/"))
        }
        EffectKind::Push(feet) => format!("pushes {} ft", feet.at(level)),
        EffectKind::Prone => "knocks prone".to_owned(),
        EffectKind::Grow(steps) => format!("one size {}", if *steps > 0 { "larger" } else { "smaller" }),
    }
}
