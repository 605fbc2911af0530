//! Exercises, what each person has solved and learnt, and the puzzles that are posted in rooms.

mod daily;
mod exercises;
mod mistakes;
mod posted;
mod solvers;
