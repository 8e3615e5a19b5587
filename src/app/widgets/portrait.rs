//! What the board and the bars show of one creature, copied out of a battle.

use crate::battle::{Awareness, Battle, Condition, CreatureId, Fighter, Glimpse, Life, Pool, Pools, Posture, UNSEEN};
use crate::grid::Footprint;
use crate::present::paint::{self, Colour, Piece, TokenLook, palette};

const POOL_COLOURS: Pools<Colour> = Pools::new(palette::VITALITY, palette::WOUNDS);
/// The side whose colour stands for any: grey.
const ANY_SIDE: usize = 7;

pub struct Portrait {
    pub id: CreatureId,
    pub name: String,
    pub look: TokenLook,
    pub footprint: Footprint,
    pub pools: Pools<Option<Pool>>,
    pub posture: Posture,
    pub life: Life,
    pub gone: bool,
    pub conditions: Vec<Condition>,
    /// If not, nothing is told of it but where it is.
    pub is_seen: bool,
    pub has_torch: bool,
    pub is_submerged: bool,
    /// Hidden or invisible.
    pub is_elusive: bool,
}

impl Portrait {
    /// One that is not in the fight has no components to read, and counts as gone.
    pub fn of(who: Fighter) -> Self {
        if who.awareness() == Awareness::Seen { Portrait::whole(who) } else { Portrait::marker(who) }
    }

    /// As it comes into that fight. One that was summoned before comes afresh.
    pub fn newcomer(battle: &Battle, who: CreatureId) -> Self {
        let one = battle.fighter(who);
        let mut portrait = Portrait::of(battle.with_reserve().fighter(who));
        portrait.conditions.retain(|_| !one.is_here());
        if one.is_summoned() && !one.position().away {
            (portrait.life, portrait.posture) = (Life::Active, Posture::Standing);
            portrait.set_pools(portrait.pools.map(|pool| pool.map_or(0, |pool| pool.max)));
        }
        portrait
    }

    /// As it was at one moment, whatever `who` has since become.
    pub fn glimpsed(who: Fighter, &Glimpse { footprint, gone, posture, life, pools, .. }: &Glimpse) -> Self {
        let Some(left) = pools else { return Portrait { footprint, gone, life, ..Portrait::marker(who) } };
        let mut portrait = Portrait { footprint, gone, posture, life, ..Portrait::whole(who) };
        portrait.set_pools(left);
        if who.awareness() < Awareness::Seen {
            (portrait.name, portrait.look) = (who.placement().name.clone(), TokenLook::of_placement(who.placement()));
            (portrait.conditions, portrait.is_elusive) = Default::default();
        }
        portrait
    }

    pub fn set_pools(&mut self, left: Pools) {
        for (pool, left) in self.pools.iter_mut().zip(left) {
            pool.iter_mut().for_each(|pool| pool.now = left);
        }
    }

    /// A question mark.
    pub fn anonymous() -> TokenLook {
        TokenLook::stock("unknown", ANY_SIDE)
    }

    fn marker(who: Fighter) -> Self {
        let (pools, conditions, is_seen, has_torch, is_elusive) = Default::default();
        let (name, look, posture) = (UNSEEN.to_owned(), Portrait::anonymous(), Posture::Standing);
        Portrait { name, look, posture, pools, conditions, is_seen, has_torch, is_elusive, ..Portrait::whole(who) }
    }

    fn whole(who: Fighter) -> Self {
        // An enemy that has been found is plain to see.
        let is_own = |who: &Fighter| !who.is_believed() || who.knowledge().is_some();
        let (here, rules) = (Some(who).filter(|who| who.is_here()), who.rules());
        Portrait {
            id: who.id,
            name: who.name().to_owned(),
            look: TokenLook::of(who),
            footprint: paint::as_drawn(who.map(), who.footprint()),
            pools: here.map(Fighter::pools).unwrap_or_default(),
            posture: here.map_or(Posture::Standing, Fighter::posture),
            life: who.life(),
            gone: here.is_none_or(Fighter::is_gone),
            conditions: here.map(|who| rules.conditions(who)).unwrap_or_default(),
            is_seen: true,
            is_submerged: here.is_some_and(Fighter::is_submerged),
            has_torch: here.and_then(Fighter::torch).is_some_and(|torch| torch.is_lit),
            is_elusive: here.filter(is_own).is_some_and(|who| who.is_hidden() || who.is_invisible()),
        }
    }

    /// Where it was last known to be.
    pub fn ghost(&self) -> Piece {
        let mut piece = Piece { has_torch: false, ..self.piece(false) };
        (piece.trimmings.pools, piece.trimmings.badges) = (Vec::new(), vec![("lost".into(), palette::DIM)]);
        piece.pose.opacity = 0.4;
        piece
    }

    pub fn is_upright(&self) -> bool {
        self.life == Life::Active && self.posture != Posture::Prone
    }

    /// Each pool that it has, with how full it is and its colour.
    pub fn bars(&self) -> impl Iterator<Item = (Pool, f32, Colour)> {
        let pools = self.pools.into_iter().zip(POOL_COLOURS).filter_map(|(pool, colour)| Some((pool?, colour)));
        pools.map(|(pool, colour)| (pool, (pool.now as f32 / pool.max.max(1) as f32).clamp(0.0, 1.0), colour))
    }

    /// Its token. `active` is whether it is its turn.
    pub fn piece(&self, active: bool) -> Piece {
        let mut piece = Piece::new(self.look.clone(), self.footprint).in_state(self.has_torch, self.is_elusive);
        piece.posture = match (self.life, self.posture) {
            (Life::Active, Posture::Standing | Posture::Seated) => paint::Posture::Standing,
            (Life::Active, Posture::Prone) => paint::Posture::Prone,
            _ => paint::Posture::Down,
        };
        (piece.trimmings.active, piece.is_under) = (active, self.is_submerged);
        if self.life == Life::Active {
            piece.trimmings.pools = self.bars().map(|(_, fraction, colour)| (fraction, colour)).collect();
            let badges = self.conditions.iter().filter_map(|condition| condition.badge).filter(|&it| it != "torch");
            piece.trimmings.badges = badges.map(|glyph| (glyph.to_owned(), palette::GOLD)).collect();
        }
        piece
    }
}

/// By their ids, with those who have yet to join the fight.
pub fn everyone(battle: &Battle) -> impl Iterator<Item = Fighter<'_>> + Clone {
    battle.everyone()
}
