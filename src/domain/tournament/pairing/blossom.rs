//! Edmonds' blossom algorithm for a perfect matching of least cost.
//!
//! It is written here because [`Candidates`](super::candidates::Candidates) needs the dual
//! solution and a start from a partial matching, and the crates for matching give neither.
//!
//! Each vertex and each blossom has a dual. An edge's slack is its cost less the duals of all that
//! it leaves, and is never negative. An edge with no slack is tight. A perfect matching has the
//! least cost exactly when its edges are tight and it leaves each blossom of positive dual once.

use std::collections::VecDeque;
use std::{iter, mem};

pub type Vertex = usize;
type Edge = (Vertex, Vertex);
/// An index into `Solver::blossoms`. Each vertex is a blossom of its own, under its own number.
type BlossomId = usize;

pub trait Graph {
    fn neighbours(&self, vertex: Vertex) -> impl Iterator<Item = Vertex>;

    fn has_edge(&self, from: Vertex, to: Vertex) -> bool;

    /// The same both ways, and never negative.
    fn cost(&self, from: Vertex, to: Vertex) -> i64;
}

/// Sets of vertices, of which any two are disjoint or one holds the other.
#[derive(Default)]
pub struct NestedSets {
    /// For each vertex, the sets that hold it and their weights, the outermost first.
    around: Vec<Vec<(BlossomId, i64)>>,
}

impl NestedSets {
    fn around(&self, vertex: Vertex) -> &[(BlossomId, i64)] {
        self.around.get(vertex).map_or(&[], Vec::as_slice)
    }

    pub fn contains(&self, vertex: Vertex) -> bool {
        !self.around(vertex).is_empty()
    }

    /// The weights of the sets that hold just one of the two.
    pub fn crossed(&self, from: Vertex, to: Vertex) -> impl Iterator<Item = i64> {
        let (from, to) = (self.around(from), self.around(to));
        let shared = iter::zip(from, to).take_while(|(one, other)| one == other).count();
        from[shared..].iter().chain(&to[shared..]).map(|&(_, weight)| weight)
    }
}

pub struct Solution {
    pub mates: Vec<Vertex>,
    /// The blossoms of positive dual, with the duals as weights.
    pub blossoms: NestedSets,
    vertex_duals: Vec<i64>,
}

impl Solution {
    /// Its own, or that of a blossom around it.
    pub fn has_dual(&self, vertex: Vertex) -> bool {
        self.vertex_duals[vertex] != 0 || self.blossoms.contains(vertex)
    }

    pub fn is_tight(&self, graph: &impl Graph, from: Vertex, to: Vertex) -> bool {
        let blossom_duals: i64 = self.blossoms.crossed(from, to).sum();
        2 * graph.cost(from, to) == self.vertex_duals[from] + self.vertex_duals[to] + blossom_duals
    }
}

/// Completes `mates`, whose edges must cost nothing. `None` if the graph has no perfect matching.
pub fn solve(graph: &impl Graph, mates: Vec<Option<Vertex>>) -> Option<Solution> {
    let mut solver = Solver::new(graph, mates);
    while let Some(root) = solver.unmatched.pop() {
        while !solver.augment_from(root) {
            solver.adjust_duals()?;
            solver.expand_blossoms_without_dual();
        }
        solver.expand_blossoms_without_dual();
    }
    solver.into_solution()
}

/// A vertex, or an odd cycle of smaller blossoms.
#[derive(Default)]
struct Blossom {
    /// Each child with its edge to the next. The first holds the base, and the others are matched
    /// two by two.
    cycle: Vec<(BlossomId, Edge)>,
    parent: Option<BlossomId>,
    /// The one vertex that is not matched within the blossom.
    base: Vertex,
    dual: i64,
    /// Set while it is in the search tree.
    label: Option<Label>,
    /// The edge into it from its parent in the search tree.
    entry: Option<Edge>,
}

/// Whether a blossom is an even or an odd number of edges from the search tree's root.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Even,
    Odd,
}

struct Solver<'a, G> {
    graph: &'a G,
    mates: Vec<Option<Vertex>>,
    unmatched: Vec<Vertex>,
    blossoms: Vec<Blossom>,
    /// Each vertex's outermost blossom.
    outermost: Vec<BlossomId>,
    /// For each vertex, the duals of all the blossoms that hold it. Duals are stored doubled,
    /// which keeps them whole.
    total_duals: Vec<i64>,
}

impl<'a, G: Graph> Solver<'a, G> {
    fn new(graph: &'a G, mates: Vec<Option<Vertex>>) -> Self {
        let vertices = 0..mates.len();
        Self {
            graph,
            unmatched: vertices.clone().rev().filter(|&vertex| mates[vertex].is_none()).collect(),
            blossoms: vertices.clone().map(|base| Blossom { base, ..Blossom::default() }).collect(),
            outermost: vertices.collect(),
            total_duals: vec![0; mates.len()],
            mates,
        }
    }

    /// Of an edge between two outermost blossoms.
    fn slack(&self, from: Vertex, to: Vertex) -> i64 {
        2 * self.graph.cost(from, to) - self.total_duals[from] - self.total_duals[to]
    }

    /// An edge within a blossom does not count.
    fn is_tight(&self, (from, to): Edge) -> bool {
        self.outermost[from] != self.outermost[to] && self.slack(from, to) == 0
    }

    fn label(&self, vertex: Vertex) -> Option<Label> {
        self.blossoms[self.outermost[vertex]].label
    }

    fn add_to_tree(&mut self, id: BlossomId, label: Label, entry: Option<Edge>) {
        (self.blossoms[id].label, self.blossoms[id].entry) = (Some(label), entry);
    }

    fn for_each_vertex(blossoms: &[Blossom], id: BlossomId, visit: &mut impl FnMut(Vertex)) {
        match &blossoms[id].cycle[..] {
            [] => visit(id),
            cycle => {
                cycle.iter().for_each(|&(child, _)| Self::for_each_vertex(blossoms, child, visit))
            }
        }
    }

    /// Grows a tree of tight edges until it reaches another unmatched vertex, or can grow no more.
    fn augment_from(&mut self, root: Vertex) -> bool {
        for &id in &self.outermost {
            self.blossoms[id].label = None;
        }
        self.add_to_tree(self.outermost[root], Label::Even, None);
        let mut queue = VecDeque::new();
        Self::for_each_vertex(&self.blossoms, self.outermost[root], &mut |v| queue.push_back(v));

        // Shrinking is slow and seldom needed, so it waits until the tree cannot grow without it.
        let mut closing_edges = VecDeque::new();
        loop {
            while let Some(from) = queue.pop_front() {
                if let Some(to) = self.take_unmatched_neighbour(from) {
                    self.augment((from, to));
                    return true;
                }
                for to in self.graph.neighbours(from) {
                    match self.label(to) {
                        None if self.is_tight((from, to)) => self.grow((from, to), &mut queue),
                        Some(Label::Even) => closing_edges.push_back((from, to)),
                        _ => {}
                    }
                }
            }
            match iter::from_fn(|| closing_edges.pop_front()).find(|&edge| self.is_tight(edge)) {
                Some(edge) => self.shrink(edge, &mut queue),
                None => return false,
            }
        }
    }

    fn take_unmatched_neighbour(&mut self, from: Vertex) -> Option<Vertex> {
        let is_neighbour =
            |&to: &Vertex| self.graph.has_edge(from, to) && self.is_tight((from, to));
        let index = self.unmatched.iter().rposition(is_neighbour)?;
        Some(self.unmatched.remove(index))
    }

    /// Adds the blossom that the edge leads to, and the one that is matched with it.
    fn grow(&mut self, edge: Edge, queue: &mut VecDeque<Vertex>) {
        let odd = self.outermost[edge.1];
        let base = self.blossoms[odd].base;
        let Some(mate) = self.mates[base] else { return };
        let even = self.outermost[mate];
        self.add_to_tree(odd, Label::Odd, Some(edge));
        self.add_to_tree(even, Label::Even, Some((base, mate)));
        Self::for_each_vertex(&self.blossoms, even, &mut |vertex| queue.push_back(vertex));
    }

    /// The tree's edges from the root down to this vertex's blossom.
    fn path_to(&self, vertex: Vertex) -> Vec<Edge> {
        let entry = |vertex: Vertex| self.blossoms[self.outermost[vertex]].entry;
        let mut path: Vec<_> =
            iter::successors(entry(vertex), |&(above, _)| entry(above)).collect();
        path.reverse();
        path
    }

    /// Makes a blossom of the cycle that an edge between two even blossoms closes.
    fn shrink(&mut self, (from, to): Edge, queue: &mut VecDeque<Vertex>) {
        let (down, up) = (self.path_to(from), self.path_to(to));
        let shared = iter::zip(&down, &up).take_while(|(one, other)| one == other).count();
        let back_up = up[shared..].iter().rev().map(|&(above, below)| (below, above));
        let edges = down[shared..].iter().copied().chain([(from, to)]).chain(back_up);
        let cycle: Vec<_> = edges.map(|edge| (self.outermost[edge.0], edge)).collect();

        let id = self.blossoms.len();
        for &(child, _) in &cycle {
            self.blossoms[child].parent = Some(id);
            let was_odd = self.blossoms[child].label == Some(Label::Odd);
            Self::for_each_vertex(&self.blossoms, child, &mut |vertex| {
                self.outermost[vertex] = id;
                queue.extend(was_odd.then_some(vertex));
            });
        }
        let Blossom { base, label, entry, .. } = self.blossoms[cycle[0].0];
        self.blossoms.push(Blossom { cycle, parent: None, base, dual: 0, label, entry });
    }

    /// Swaps matched and unmatched edges along the path from the root that ends with this edge.
    fn augment(&mut self, last: Edge) {
        for (from, to) in self.path_to(last.0).into_iter().step_by(2).chain([last]) {
            self.join(self.outermost[from], self.outermost[to], (from, to));
        }
    }

    /// Matches two blossoms by an edge between them.
    fn join(&mut self, one: BlossomId, other: BlossomId, (from, to): Edge) {
        self.move_base(one, from);
        self.move_base(other, to);
        (self.mates[from], self.mates[to]) = (Some(to), Some(from));
    }

    /// Matches all of a blossom's vertices but `base` with each other.
    fn move_base(&mut self, id: BlossomId, base: Vertex) {
        if self.blossoms[id].base == base {
            return;
        }
        let holder = self.ancestors(base).take_while(|&ancestor| ancestor != id).last();
        let mut cycle = mem::take(&mut self.blossoms[id].cycle);
        let start = cycle.iter().take_while(|&&(child, _)| Some(child) != holder).count();
        cycle.rotate_left(start);
        self.move_base(cycle[0].0, base);
        for &[(one, edge), (other, _)] in cycle[1..].as_chunks().0 {
            self.join(one, other, edge);
        }
        (self.blossoms[id].cycle, self.blossoms[id].base) = (cycle, base);
    }

    /// The vertex, and then the blossoms that hold it from the inside out.
    fn ancestors(&self, vertex: Vertex) -> impl Iterator<Item = BlossomId> {
        iter::successors(Some(vertex), |&id| self.blossoms[id].parent)
    }

    /// Raises the even blossoms' duals and lowers the odd ones', until an edge becomes tight or a
    /// dual runs out. `None` if neither ever happens, which means that the root cannot be matched.
    fn adjust_duals(&mut self) -> Option<()> {
        let step = (0..self.mates.len()).filter_map(|vertex| self.largest_step(vertex)).min()?;
        for (vertex, &id) in self.outermost.iter().enumerate() {
            let blossom = &mut self.blossoms[id];
            let change = match blossom.label {
                Some(Label::Even) => step,
                Some(Label::Odd) => -step,
                None => continue,
            };
            self.total_duals[vertex] += change;
            if blossom.base == vertex {
                blossom.dual += change;
            }
        }
        Some(())
    }

    /// The largest change of the duals that this vertex allows, if it sets a limit.
    fn largest_step(&self, vertex: Vertex) -> Option<i64> {
        let id = self.outermost[vertex];
        match self.label(vertex)? {
            // Only a single vertex may have a negative dual.
            Label::Odd => (id != vertex).then_some(self.blossoms[id].dual),
            Label::Even => {
                let outside = self.graph.neighbours(vertex).filter(|&to| self.outermost[to] != id);
                let limits = outside.filter_map(|to| match self.label(to) {
                    None => Some(self.slack(vertex, to)),
                    Some(Label::Even) => Some(self.slack(vertex, to) / 2),
                    Some(Label::Odd) => None,
                });
                limits.min()
            }
        }
    }

    fn expand_blossoms_without_dual(&mut self) {
        // A blossom comes after its children, so this reaches those that it sets free.
        for id in (self.mates.len()..self.blossoms.len()).rev() {
            if self.blossoms[id].parent.is_none() && self.blossoms[id].dual == 0 {
                for (child, _) in mem::take(&mut self.blossoms[id].cycle) {
                    self.blossoms[child].parent = None;
                }
            }
        }
        for id in 0..self.blossoms.len() {
            let blossom = &self.blossoms[id];
            if blossom.parent.is_none() && (id < self.mates.len() || !blossom.cycle.is_empty()) {
                Self::for_each_vertex(&self.blossoms, id, &mut |v| self.outermost[v] = id);
            }
        }
    }

    fn into_solution(self) -> Option<Solution> {
        let vertices = 0..self.mates.len();
        let around = vertices.clone().map(|vertex| {
            let duals = self.ancestors(vertex).skip(1).map(|id| (id, self.blossoms[id].dual));
            let mut around: Vec<_> = duals.filter(|&(_, dual)| dual > 0).collect();
            around.reverse();
            around
        });
        Some(Solution {
            blossoms: NestedSets { around: around.collect() },
            vertex_duals: vertices.map(|vertex| self.blossoms[vertex].dual).collect(),
            mates: self.mates.into_iter().collect::<Option<_>>()?,
        })
    }
}
