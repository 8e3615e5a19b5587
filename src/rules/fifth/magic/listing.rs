//! A creature's spells, potions and special attacks as lines of its sheet.

use super::caster::Caster;
use crate::content::fifth::condition_name;
use crate::rules::fifth::prelude::*;

pub fn lines(who: Fighter) -> Vec<Stat> {
    who.powers().map(|(spell, _)| line(who, spell)).collect()
}

fn line(who: Fighter, id: SpellId) -> Stat {
    let caster = Caster::new(who, id);
    let (spell, sheet) = (caster.spell, caster.spell.fifth());
    let mut parts = vec![slots::uses_left(who, id).map_or("at will".to_owned(), |left| format!("×{left}"))];
    parts.push(caster.aimer().describe(caster.rays()));
    parts.extend(spell.effects.iter().filter_map(|effect| phrase(caster, &effect.kind)));
    let itself = Target { who: who.id, cover: false, from: (0, 0) };
    parts.extend(caster.attack(who.footprint(), itself).map(|attack| format!("{:+} to hit", attack.bonus.total())));
    let spared = if spell.half { "half" } else { "negates" };
    parts.extend(caster.save(itself).map(|save| format!("{} {} {spared}", save.ability.name(), save.dc.total())));

    let mut notes = match (caster.power.origin, spell.level) {
        (Origin::Spell, 0) => vec!["cantrip".to_owned()],
        (Origin::Spell, level) => vec![format!("level {level}")],
        _ => Vec::new(),
    };
    notes.extend(sheet.bonus_action.then(|| "bonus action".to_owned()));
    notes.extend(sheet.concentration.then(|| "concentration".to_owned()));
    notes.extend(sheet.recharge.map(|needs| format!("recharges on {needs} or more")));
    if !spell.unmodelled.is_empty() {
        notes.push(format!("not played: {}", spell.unmodelled.join("; ").to_lowercase()));
    }
    let is_potion = caster.power.origin == Origin::Potion;
    let label = if is_potion { format!("Potion of {}", spell.name.to_lowercase()) } else { spell.name.to_owned() };
    Stat { derivation: notes.join("; "), ..Stat::new(label, parts.join(", "), "fifth-spells") }
}

fn phrase(caster: Caster, kind: &EffectKind) -> Option<String> {
    let level = caster.level();
    Some(match kind {
        EffectKind::Damage(..) => format!("{} {}", caster.dice()?, caster.spell.fifth().damage_type.name()),
        EffectKind::Heal(_) => format!("heals {}", scores::plus(caster.dice()?, &caster.healing_bonus())),
        &EffectKind::Condition(status) => condition_name(status).to_owned(),
        EffectKind::Ends(statuses) => {
            format!("ends {}", statuses.iter().map(|&it| condition_name(it)).collect::<Vec<_>>().join("/"))
        }
        EffectKind::Modifier { affects, value, .. } => {
            format!("{:+} {}", value.at(level), affects.iter().map(|it| it.name()).collect::<Vec<_>>().join("/"))
        }
        EffectKind::Push(feet) => format!("pushes {} ft", feet.at(level)),
        EffectKind::Prone => "knocks prone".to_owned(),
        EffectKind::Repair(_) | EffectKind::Grow(_) => return None,
    })
}
