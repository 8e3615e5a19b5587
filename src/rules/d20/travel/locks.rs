//! `locks`: Open Lock, and what `max-dex` makes of gauntlets.

use crate::battle::*;
use crate::content::{DamageKinds, Lock};
use crate::rules::d20::checks::Test;
use crate::rules::d20::health::{self, Harm, Source};
use crate::rules::d20::{armor, scores};
use crate::rules::travel::{Deed, Offer, Party, Risk, Task};

/// With 1 for bare hands.
pub const PICK: &Task = &Task { group: "The door", id: "pick-lock", rule: "locks", hours: 1 };

/// In percent: the least chance that is worth an hour.
const WORTH_TRYING: i32 = 25;

fn lock(company: &Party) -> Option<Lock> {
    company.stop().filter(|_| company.is_barred)?.lock
}

fn is_bare(deed: Deed) -> bool {
    deed.with[0] == 1
}

fn test(who: Fighter, lock: Lock, is_bare: bool) -> Test {
    Test::new(who, "Open Lock", scores::open_lock(who, is_bare), Terms::of("the lock", lock.dc))
}

/// What turns a needle, as a negative term.
fn protection(who: Fighter, is_bare: bool) -> Terms {
    armor::reduction(who, DamageKinds::default(), is_bare)
}

pub fn deeds(company: &Party) -> impl Iterator<Item = Deed> {
    let trained = company.able().filter(|one| lock(company).is_some() && one.creature().d20().open_lock > Some(0));
    trained.flat_map(|one| {
        let ways = u8::from(one.creature().d20().armor.is_none())..=1;
        ways.map(move |is_bare| Deed { task: PICK, who: one.id, target: one.id, with: [is_bare, 0] })
    })
}

pub fn describe(company: &Party, deed: Deed) -> Offer {
    let (who, lock) = (company.fighter(deed.who), lock(company).expect("a lock is picked only while it holds"));
    let (test, turned) = (test(who, lock, is_bare(deed)), -protection(who, is_bare(deed)).total());
    let odds = format!("{}% to open it: Open Lock {:+} against DC {}.", test.chance(), test.bonus.total(), lock.dc);
    let needle = lock.needle.map(|dice| {
        let less = if turned > 0 { format!(", less {turned} for the gauntlets") } else { String::new() };
        Risk::danger(format!("A failure springs a needle: {dice} wounds{less}."), PICK.rule)
    });
    let hands = match (who.creature().d20().armor.is_some(), is_bare(deed)) {
        (false, _) => "",
        (true, true) => ", gauntlets off",
        (true, false) => ", gauntlets on",
    };
    Offer {
        name: format!("Pick the lock{hands}"),
        risks: [Risk::fact(odds, "max-dex")].into_iter().chain(needle).collect(),
    }
}

pub fn perform(company: &mut Party, deed: Deed) {
    let (who, Some(lock)) = (deed.who, lock(company)) else { return };
    company.is_barred = !company.play(|fight: Lens, flow| {
        let check = test(fight.fighter(who), lock, is_bare(deed)).roll(
            flow,
            PICK.rule,
            ["the lock opens", "the lock holds"],
        )?;
        if let Some(dice) = lock.needle.filter(|_| !check.passed) {
            flow.because(check.event);
            let terms = protection(fight.fighter(who), is_bare(deed));
            let (rolled, wounds) = flow.roll(who, "Needle", dice, |total| (total + terms.total()).max(0))?;
            flow.open(PICK.rule, Happening::Damage { who, rolled, terms });
            flow.then(Harm { wounds, source: Source::Impact, ..Harm::blow(who, 0, None) });
        }
        Ok(check.passed)
    });
}

/// The best chance, among those in which no needle could take half of the wounds that are left.
pub fn advice(company: &Party) -> Option<Deed> {
    let lock = lock(company)?;
    let chance = |deed: &Deed| test(company.fighter(deed.who), lock, is_bare(*deed)).chance();
    let is_safe = |deed: &Deed| {
        let who = company.fighter(deed.who);
        let worst = lock.needle.map_or(0, |dice| dice.most()) + protection(who, is_bare(*deed)).total();
        health::pools(who)[1].is_none_or(|wounds| 2 * worst <= wounds.now)
    };
    deeds(company)
        .filter(is_safe)
        .filter(|deed| chance(deed) >= WORTH_TRYING)
        .max_by_key(|deed| (chance(deed), !is_bare(*deed)))
}
