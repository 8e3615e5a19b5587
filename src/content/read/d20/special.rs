//! The keys for special attacks and qualities.

use std::sync::Arc;

use crate::content::read::spell::{set_occasion, unresisted};
use crate::content::read::terms::{ability, damage_type, dice_of, immunity, size};
use crate::content::{
    Amount, DamageType, EffectKind, Immunity, Node, Occasion, Origin, Paralysis, Poison, Power, Record, Regeneration,
    Resistance, Riders, Rules, Save, Specials, Spell, SpellEffect, Status,
};

pub fn specials(record: &mut Record, specials: &mut Specials) {
    record.set_or_clear("sneak_attack", &mut specials.sneak_attack, Node::parsed);
    record.set("rages", &mut specials.rages, |node| node.number(0..=20));
    record.set("evasion", &mut specials.evasion, Node::flag);
    record.set("uncanny_dodge", &mut specials.uncanny_dodge, Node::flag);
    record.set("pounce", &mut specials.pounce, Node::flag);
    record.set_or_clear("powerful_charge", &mut specials.powerful_charge, Node::parsed);
    record.set_or_clear("rend", &mut specials.rend, Node::parsed);
    record.set_or_clear("constrict", &mut specials.constrict, Node::parsed);
    record.set_or_clear("regeneration", &mut specials.regeneration, regeneration);
    record.set("fast_healing", &mut specials.fast_healing, |node| node.number(0..=100));
    record.set("resistances", &mut specials.resistances, resistances);
    record.set("immunities", &mut specials.immunities, |node| node.each(Immunity::ALL.len(), "immunities", immunity));
    record.set("spell_resistance", &mut specials.spell_resistance, |node| node.number(0..=100));
    record.set("single_actions", &mut specials.single_actions, Node::flag);
}

pub fn riders(record: &mut Record, riders: &mut Riders) {
    record.set("grabs", &mut riders.grabs, Node::flag);
    record.set_or_clear("grabs_up_to", &mut riders.grabs_up_to, size);
    record.set("grabs_with_both", &mut riders.grabs_with_both, Node::flag);
    record.set("trips", &mut riders.trips, Node::flag);
    record.set_or_clear("poison", &mut riders.poison, poison);
    record.set_or_clear("paralysis", &mut riders.paralysis, paralysis);
    record.set_or_clear("energy", &mut riders.energy, |node| dice_of(node, "energy damage", "type", damage_type));
}

impl Riders {
    /// What its `energy` and its `paralysis` are short for.
    pub fn abilities(&self) -> impl Iterator<Item = Power> + use<> {
        let on_a_hit = |name, effect| {
            let mut spell = Spell { name, ..unresisted(Rules::D20) };
            set_occasion(&mut spell, Occasion::Hits);
            Spell { effects: vec![SpellEffect::new(effect)], ..spell }
        };
        let power = |spell, dc| Power { dc, ..Power::new(Arc::new(spell), Origin::Special, None) };
        let energy = |(dice, kind)| power(on_a_hit("Energy", EffectKind::Damage(Amount::of(dice), Some(kind))), None);
        let paralysis = |Paralysis { dc, rounds }| {
            let mut spell = on_a_hit("Paralysis", EffectKind::Condition(Status::Paralyzed));
            (spell.descriptor, spell.rounds) = (Some(Immunity::Paralysis), Some(Amount::of(rounds)));
            spell.d20_mut().save = Some(Save::Fortitude);
            power(spell, Some(dc))
        };
        self.energy.map(energy).into_iter().chain(self.paralysis.map(paralysis))
    }
}

fn regeneration(node: Node) -> Option<Regeneration> {
    let mut record = node.record("regeneration")?;
    let amount = record.require("amount").and_then(|node| node.number(1..=100));
    let except =
        record.take("except").and_then(|node| node.each(DamageType::ALL.len(), "kinds of energy", damage_type));
    let weapons = record.take("weapons").and_then(|node| {
        let text = node.word()?;
        let except = node.known(super::gear::damage_kinds(&text))?;
        Some(crate::content::Reduction { amount: 0, except, needs_all: text.contains(" and ") })
    });
    record.finish();
    Some(Regeneration { amount: amount?, except: except.unwrap_or_default(), weapons })
}

/// `(fire: 10, cold: "immune", acid: "vulnerable")`.
fn resistances(node: Node) -> Option<Vec<(DamageType, Resistance)>> {
    const WORDS: [(&str, Resistance); 2] = [("immune", Resistance::Immune), ("vulnerable", Resistance::Vulnerable)];
    let mut record = node.record("the resistances")?;
    let resistance = |node: Node| match node.key().trim_start_matches('"').starts_with(char::is_alphabetic) {
        true => node.choice("a resistance", WORDS),
        false => node.number(1..=1000).map(Resistance::Points),
    };
    let listed = DamageType::ALL.into_iter().filter_map(|it| Some((it, record.take(it.name()).and_then(resistance)?)));
    let listed = listed.collect();
    record.finish();
    Some(listed)
}

fn poison(node: Node) -> Option<Poison> {
    let mut record = node.record("a poison")?;
    let dc = record.require("dc").and_then(|node| node.number(1..=100));
    let (damage, first) =
        (record.require("damage").and_then(Node::parsed), record.require("ability").and_then(ability));
    let secondary = record.take("secondary").and_then(|node| dice_of(node, "secondary damage", "ability", ability));
    record.finish();
    Some(Poison { dc: dc?, ability: first?, damage: damage?, secondary: secondary.map(|(dice, it)| (it, dice)) })
}

fn paralysis(node: Node) -> Option<Paralysis> {
    let mut record = node.record("paralysis")?;
    let dc = record.require("dc").and_then(|node| node.number(1..=100));
    let rounds = record.require("rounds").and_then(Node::parsed);
    record.finish();
    Some(Paralysis { dc: dc?, rounds: rounds? })
}
