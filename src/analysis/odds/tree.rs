//! The rolls found so far and where each leads. Equal states share one node, so each roll is followed only once.

use std::collections::BinaryHeap;
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub(super) enum Next {
    Roll(usize),
    End(usize),
}

#[derive(Default)]
struct Node {
    /// The chance of getting here by the ways known so far.
    chance: f64,
    /// Its place in the list of branches, once it has been followed.
    branches: Option<Range<usize>>,
}

#[derive(Default)]
pub(super) struct Tree {
    /// The first is the root.
    nodes: Vec<Node>,
    branches: Vec<(f64, Next)>,
    /// By chance: the bits of positive floats sort as the floats do.
    waiting: BinaryHeap<(u64, usize)>,
    endings: usize,
}

impl Tree {
    /// A tree whose root leads for certain to `first`.
    pub fn new(first: Next) -> Self {
        let mut tree = Tree { nodes: vec![Node { chance: 1.0, branches: None }], ..Tree::default() };
        tree.grow(0, [(1.0, first)]);
        tree
    }

    /// How many branches have been followed.
    pub fn size(&self) -> usize {
        self.branches.len() - 1
    }

    /// The likeliest roll that is still to be followed.
    pub fn likeliest(&mut self) -> Option<usize> {
        let nodes = &self.nodes;
        std::iter::from_fn(|| self.waiting.pop()).map(|(_, roll)| roll).find(|&roll| nodes[roll].branches.is_none())
    }

    /// Gives a roll its branches. Rolls are numbered from 1 and endings from 0, as they are found.
    pub fn grow(&mut self, roll: usize, branches: impl IntoIterator<Item = (f64, Next)>) {
        let (start, reached) = (self.branches.len(), self.nodes[roll].chance);
        for (chance, next) in branches {
            self.branches.push((chance, next));
            match next {
                Next::End(ending) => self.endings = self.endings.max(ending + 1),
                Next::Roll(child) => {
                    self.nodes.resize_with(self.nodes.len().max(child + 1), Node::default);
                    self.nodes[child].chance += reached * chance;
                    self.waiting.push((self.nodes[child].chance.to_bits(), child));
                }
            }
        }
        self.nodes[roll].branches = Some(start..self.branches.len());
        // A late way into a roll that was already followed adds to all below it, so the order drifts. Putting it right
        // each time the tree doubles costs little.
        if start > 2048 && start.ilog2() < self.branches.len().ilog2() {
            self.settle();
        }
    }

    /// Works out every chance afresh from the root. Gives that of each ending, and that of reaching none of them.
    pub fn settle(&mut self) -> (Vec<f64>, f64) {
        let mut ways_in = vec![0_usize; self.nodes.len()];
        for &(_, next) in &self.branches {
            if let Next::Roll(child) = next {
                ways_in[child] += 1;
            }
        }
        self.nodes.iter_mut().skip(1).for_each(|node| node.chance = 0.0);
        let mut endings = vec![0.0; self.endings];
        let mut ready = vec![0];
        while let Some(roll) = ready.pop() {
            let reached = self.nodes[roll].chance;
            for &(chance, next) in &self.branches[self.nodes[roll].branches.clone().unwrap_or_default()] {
                match next {
                    Next::End(ending) => endings[ending] += reached * chance,
                    Next::Roll(child) => {
                        self.nodes[child].chance += reached * chance;
                        ways_in[child] -= 1;
                        ready.extend((ways_in[child] == 0).then_some(child));
                    }
                }
            }
        }
        let open = self.nodes.iter().enumerate().filter(|(_, node)| node.branches.is_none());
        self.waiting = open.map(|(roll, node)| (node.chance.to_bits(), roll)).collect();
        // A roll that can lead back to itself never becomes ready, and what reaches it stays unexplored too.
        let stuck = self.nodes.iter().zip(ways_in).filter(|(node, ways_in)| node.branches.is_none() || *ways_in > 0);
        (endings, stuck.fold(0.0, |sum, (node, _)| sum + node.chance))
    }
}
