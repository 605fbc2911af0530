//! All the complete pairings of a round that are still in question, narrowed one criterion at a time.
//!
//! They are too many to list. But the perfect matchings of least cost are exactly those that use
//! only tight edges and cross the blossoms' borders as seldom as they can, so the edges and the
//! blossoms stand for them all.

use super::blossom::{self, Graph, NestedSets, Vertex};

pub struct Candidates {
    /// For each vertex, whether it may still be paired with each other one.
    edges: Vec<Vec<bool>>,
    blossoms: NestedSets,
    /// One of the candidates.
    mates: Vec<Vertex>,
}

impl Candidates {
    /// Every way to pair all the vertices, or `None` if there is none.
    pub fn new(vertices: usize, may_pair: impl Fn(Vertex, Vertex) -> bool) -> Option<Self> {
        let row = |from| (0..vertices).map(|to| from != to && may_pair(from, to)).collect();
        let edges = (0..vertices).map(row).collect();
        let mut candidates = Self { edges, blossoms: NestedSets::default(), mates: Vec::new() };
        let graph = Costs { candidates: &candidates, rows: &vec![Vec::new(); vertices], border: 0 };
        candidates.mates = blossom::solve(&graph, vec![None; vertices])?.mates;
        Some(candidates)
    }

    /// The vertex's partner in one of the candidates.
    pub fn mate(&self, vertex: Vertex) -> Vertex {
        self.mates[vertex]
    }

    /// Every partner that the vertex has in some candidate, and perhaps others.
    fn partners(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        self.edges[vertex].iter().enumerate().filter_map(|(to, &is_edge)| is_edge.then_some(to))
    }

    /// Keeps the candidates with the least sum of `cost(vertex, its partner)` over these vertices.
    pub fn minimise<C: Into<usize>>(
        &mut self,
        vertices: impl IntoIterator<Item = Vertex>,
        cost: impl Fn(Vertex, Vertex) -> C,
    ) {
        let mut rows = vec![Vec::new(); self.mates.len()];
        for from in vertices {
            rows[from] = self.extra_costs(from, |to| cost(from, to).into() as i64);
        }
        let present: i64 = rows.iter().zip(&self.mates).filter_map(|(row, &to)| row.get(to)).sum();
        if present == 0 {
            self.remove_costly_edges(&rows);
        } else {
            self.rematch(&rows, present);
        }
    }

    /// Keeps the candidates in which the vertex has the lowest numbered partner that it can.
    pub fn pair_with_first(&mut self, vertex: Vertex) {
        let first = self.partners(vertex).next();
        if !first.is_some_and(|first| self.try_swap(vertex, first)) {
            self.minimise([vertex], |_, partner| partner);
        }
        let mate = self.mates[vertex];
        for other in (0..self.mates.len()).filter(|&other| other != vertex && other != mate) {
            self.remove_edge(vertex, other);
            self.remove_edge(mate, other);
        }
    }

    /// Pairs these two, and their mates with each other, if that gives another candidate. It
    /// usually does, which saves a search.
    fn try_swap(&mut self, one: Vertex, other: Vertex) -> bool {
        let (mate, others_mate) = (self.mates[one], self.mates[other]);
        let before = [(one, mate), (other, others_mate)];
        let after = [(one, other), (mate, others_mate)];
        let crossings = |edges: [(Vertex, Vertex); 2]| {
            edges.into_iter().flat_map(|(from, to)| self.blossoms.crossed(from, to)).count()
        };
        let is_candidate = self.edges[mate][others_mate] && crossings(after) == crossings(before);
        if is_candidate {
            for (from, to) in after {
                (self.mates[from], self.mates[to]) = (to, from);
            }
        }
        is_candidate
    }

    /// What each partner costs over the cheapest. It is empty if they all cost the same.
    fn extra_costs(&self, from: Vertex, cost: impl Fn(Vertex) -> i64) -> Vec<i64> {
        let costs: Vec<_> = self.partners(from).map(|to| (to, cost(to))).collect();
        let least = costs.iter().map(|&(_, cost)| cost).min().unwrap_or(0);
        let mut row = Vec::new();
        for (to, cost) in costs.into_iter().filter(|&(_, cost)| cost > least) {
            row.resize(self.mates.len(), 0);
            row[to] = cost - least;
        }
        row
    }

    fn remove_edge(&mut self, from: Vertex, to: Vertex) {
        (self.edges[from][to], self.edges[to][from]) = (false, false);
    }

    fn remove_costly_edges(&mut self, rows: &[Vec<i64>]) {
        for (from, row) in rows.iter().enumerate() {
            for to in (0..row.len()).filter(|&to| row[to] > 0) {
                self.remove_edge(from, to);
            }
        }
    }

    fn rematch(&mut self, rows: &[Vec<i64>], present_cost: i64) {
        // One more crossing of a border must cost more than it could save.
        let graph = Costs { candidates: self, rows, border: present_cost + 1 };
        let free = |(from, &to): (Vertex, &Vertex)| (graph.cost(from, to) == 0).then_some(to);
        let start = self.mates.iter().enumerate().map(free).collect();
        let solution = blossom::solve(&graph, start).expect("`mates` is a perfect matching");

        // Most vertices have no cost and no dual, and an edge between two of those is tight.
        let affected = (0..rows.len()).filter(|&vertex| {
            !rows[vertex].is_empty() || self.blossoms.contains(vertex) || solution.has_dual(vertex)
        });
        let edges = affected.flat_map(|from| self.partners(from).map(move |to| (from, to)));
        let slack: Vec<_> =
            edges.filter(|&(from, to)| !solution.is_tight(&graph, from, to)).collect();
        for (from, to) in slack {
            self.remove_edge(from, to);
        }
        (self.mates, self.blossoms) = (solution.mates, solution.blossoms);
    }
}

/// The candidates' graph, with the costs of one criterion.
struct Costs<'a> {
    candidates: &'a Candidates,
    /// What each partner costs each vertex. An empty row is all zeros.
    rows: &'a [Vec<i64>],
    /// The cost of crossing the border of one of the candidates' blossoms.
    border: i64,
}

impl Graph for Costs<'_> {
    fn neighbours(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        self.candidates.partners(vertex)
    }

    fn has_edge(&self, from: Vertex, to: Vertex) -> bool {
        self.candidates.edges[from][to]
    }

    fn cost(&self, from: Vertex, to: Vertex) -> i64 {
        let one_way = |from: Vertex, to: Vertex| self.rows[from].get(to).unwrap_or(&0);
        let borders = self.candidates.blossoms.crossed(from, to).count() as i64;
        one_way(from, to) + one_way(to, from) + borders * self.border
    }
}
