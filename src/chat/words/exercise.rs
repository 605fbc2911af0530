//! What the bot says to someone who is doing an exercise.

use super::common::thai_side;
use super::{CoachPhrase, GamePhrase, Phrase};
use crate::domain::puzzle::PuzzleId;
use crate::engine::puzzle::{Failure, Task};
use crate::notation::{thai_name, thai_square};
use crate::rules::{Ending, Role, Side, Square};

#[derive(Clone, Copy, Debug)]
pub enum ExercisePhrase<'a> {
    /// The short name of each kind, for its picture.
    Puzzle,
    Drill {
        runs: bool,
    },
    Variation,
    /// With its rating.
    PuzzleNumber(PuzzleId, u16),
    /// With the move that was played in the game.
    FromGame(&'a str),
    ToMove(Side),
    /// What is left of the task, and the chaser's moves in the count.
    Task(Task, Option<u16>),
    HowToMove,
    /// The solver's move, and the reply.
    Right(&'a str, Option<&'a str>),
    Solved(&'a str),
    MatedInTime,
    Outlasted,
    Slower(&'a str),
    Wrong(&'a str),
    /// The same, from the coach.
    Slipped(&'a str),
    /// A sound move in a lesson that wants another.
    NotAskedFor(&'a str),
    /// The opponent's moves, and what they lead to.
    Refutation(&'a [String], Failure),
    TryAgain,
    MoveThisPiece(Role, Square),
    SecondHintFails,
    FollowTheArrow(&'a str),
    Solution(&'a str),
    Themes(&'a str),
    /// The points before and after, and the streak.
    Rated(i32, i32, u32),
    SeenBefore,
    SolverIsNamed,
    HasSolution,
    Tried(&'a str),
    MoveForEitherSide,
    BackToGame,
    NextPuzzle,
    DrillAgain,
    NoExercise,
    HereItIsAgain,
    Closed,
    IsOver,
    BelongsToAnother,
    IsPrivate,
    GoOnInPrivate,
    WhichBoard,
    LegalNowhere,
}

impl Phrase for ExercisePhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::Puzzle => "หมากกล".into(),
            Self::Drill { runs: false } => "ฝึกไล่".into(),
            Self::Drill { runs: true } => "ฝึกหนี".into(),
            Self::Variation => "ลองเดิน".into(),
            Self::PuzzleNumber(PuzzleId(id), rating) => format!("หมากกลข้อ {id} · ความยาก {rating}"),
            Self::FromGame(played) => format!("ฝึกจากตาที่พลาด: ในเกมจริงคุณเดิน {played}"),
            Self::ToMove(side) => format!("{}เดิน", thai_side(side)),
            Self::Task(Task::Mate(moves), _) => format!("รุกจนให้ได้ใน {moves} ตา"),
            Self::Task(Task::Win, _) => "หาตาเดินที่ได้เปรียบ".into(),
            Self::Task(Task::Save, None) => "หาตาเดินที่เอาตัวรอดได้".into(),
            Self::Task(Task::Improve, _) => "หาตาเดินที่ดีกว่านั้น".into(),
            Self::Task(Task::Chase, None) => "ไล่ให้จน".into(),
            Self::Task(Task::Chase, Some(left)) => format!("ไล่ให้จน เดินได้อีก {left} ตา"),
            Self::Task(Task::Escape, None) => "หนีให้รอด".into(),
            Self::Task(Task::Escape | Task::Save, Some(left)) => {
                format!("หนีให้รอดจนครบนับ ฝ่ายไล่เดินได้อีก {left} ตา")
            }
            Self::HowToMove => "แตะเลือกตัวหมาก แล้วแตะช่องที่จะไป หรือพิมพ์ตาเดินก็ได้ครับ".into(),
            Self::Right(played, None) => format!("✓ {played} ถูกครับ"),
            Self::Right(played, Some(reply)) => format!("✓ {played} ถูกครับ อีกฝ่ายตอบ {reply}"),
            Self::Solved(played) => format!("✓ {played} แก้ได้แล้วครับ"),
            Self::MatedInTime => "ไล่จนทันนับ ชนะแล้วครับ".into(),
            Self::Outlasted => "หนีรอด ได้เสมอครับ".into(),
            Self::Slower(played) => format!("{played} ก็ชนะครับ แต่มีทางที่จนเร็วกว่านี้ ตานี้ไม่นับว่าผิด"),
            Self::Wrong(played) => format!("✗ {played} ยังไม่ใช่ครับ"),
            Self::Slipped(played) => format!("✗ {played} ตานี้พลาดครับ"),
            Self::NotAskedFor(played) => format!("✗ {played} เดินได้ครับ แต่ขั้นนี้ให้ฝึกอีกอย่าง"),
            Self::Refutation([], failure) => thai_failure(failure),
            Self::Refutation(line, failure) => {
                format!("อีกฝ่ายตอบ {} · {}", line.join(" → "), thai_failure(failure))
            }
            Self::TryAgain => "ลองใหม่จากรูปเดิมได้เลย".into(),
            Self::MoveThisPiece(role, on) => {
                format!("คำใบ้: เดิน{}ที่ {}", thai_name(role), thai_square(on))
            }
            Self::SecondHintFails => "ถ้าขอคำใบ้อีกครั้ง บอทจะบอกตาเดิน และนับว่าแก้ไม่ได้".into(),
            Self::FollowTheArrow(best) => format!("คำใบ้: เดิน {best} ตามลูกศร"),
            Self::Solution(line) => format!("เฉลย: {line}"),
            Self::Themes(themes) => format!("กลในข้อนี้: {themes}"),
            Self::Rated(from, to, 0 | 1) => format!("คะแนนหมากกล {to} ({:+})", to - from),
            Self::Rated(from, to, streak) => {
                format!("คะแนนหมากกล {to} ({:+}) · ถูกติดกัน {streak} ข้อ", to - from)
            }
            Self::SeenBefore => "ข้อนี้เคยเห็นแล้ว จึงไม่คิดคะแนน".into(),
            Self::SolverIsNamed => "ชื่อของคุณจะอยู่ในรายชื่อคนที่แก้ได้".into(),
            Self::HasSolution => "รูปหมากนี้มีคำตอบครับ ถ้าจะให้ทั้งห้องแก้ ส่งข้อความนี้ในห้อง:".into(),
            Self::Tried(line) => format!("ลองเดิน: {line}"),
            Self::MoveForEitherSide => "ลองเดินได้ทั้งสองฝ่าย ไม่มีผลกับเกมจริงครับ".into(),
            Self::BackToGame => "กลับไปเกมจริง".into(),
            Self::NextPuzzle => "ข้อต่อไป".into(),
            Self::DrillAgain => "ฝึกอีกรอบ".into(),
            Self::NoExercise => "คุณยังไม่มีหมากกลหรือบทเรียนเปิดอยู่ที่นี่ครับ".into(),
            Self::HereItIsAgain => {
                "ดูกระดานนี้อีกครั้งนะครับ ถ้าติดตรงไหน กดปุ่มข้างล่างได้เลย หรือพิมพ์ เมนู".into()
            }
            Self::Closed => "ปิดกระดานฝึกให้แล้วครับ".into(),
            Self::IsOver => "ข้อนี้จบแล้วครับ".into(),
            Self::BelongsToAnother => "กระดานนี้เป็นของคนอื่นครับ กดปุ่มเพื่อขอหมากกลของคุณเอง".into(),
            Self::IsPrivate => "ข้อนี้ทำแบบส่วนตัวครับ กดปุ่มเพื่อทำต่อ".into(),
            Self::GoOnInPrivate => "ทำต่อแบบส่วนตัว".into(),
            Self::WhichBoard => "คุณเปิดอยู่หลายกระดาน ตานี้จะใช้กับกระดานไหนครับ กดเลือก หรือพิมพ์ตามปุ่ม".into(),
            Self::LegalNowhere => "ตานี้เดินไม่ได้ในกระดานที่คุณเปิดอยู่เลยครับ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Puzzle => "Puzzle".into(),
            Self::Drill { runs: false } => "Chase".into(),
            Self::Drill { runs: true } => "Escape".into(),
            Self::Variation => "Variation".into(),
            Self::PuzzleNumber(PuzzleId(id), rating) => format!("Puzzle {id} · rated {rating}"),
            Self::FromGame(played) => format!("A mistake of yours: you played {played} here."),
            Self::ToMove(side) => format!("{side} to move."),
            Self::Task(Task::Mate(moves), _) => format!("Mate in {moves}."),
            Self::Task(Task::Win, _) => "Find the winning move.".into(),
            Self::Task(Task::Save, None) => "Find the move that holds.".into(),
            Self::Task(Task::Improve, _) => "Find a better move.".into(),
            Self::Task(Task::Chase, None) => "Force mate.".into(),
            Self::Task(Task::Chase, Some(left)) => {
                format!("Mate within the count. Moves left: {left}.")
            }
            Self::Task(Task::Escape, None) => "Hold the draw.".into(),
            Self::Task(Task::Escape | Task::Save, Some(left)) => {
                format!("Outlast the count. The chaser's moves left: {left}.")
            }
            Self::HowToMove => "Tap a piece and then its square, or type the move.".into(),
            Self::Right(played, None) => format!("✓ {played} is right."),
            Self::Right(played, Some(reply)) => {
                format!("✓ {played} is right. The reply is {reply}.")
            }
            Self::Solved(played) => format!("✓ {played} solves it."),
            Self::MatedInTime => "That is mate, in time for the count.".into(),
            Self::Outlasted => "The khun has escaped, and it is a draw.".into(),
            Self::Slower(played) => format!(
                "{played} wins too, but there is a faster mate. It does not count against you."
            ),
            Self::Wrong(played) => format!("✗ {played} is not it."),
            Self::Slipped(played) => format!("✗ {played} is a slip."),
            Self::NotAskedFor(played) => {
                format!("✗ {played} is legal, but this step asks for something else.")
            }
            Self::Refutation([], failure) => english_failure(failure),
            Self::Refutation(line, failure) => {
                format!("The reply is {}. {}", line.join(" → "), english_failure(failure))
            }
            Self::TryAgain => "Try again from the same position.".into(),
            Self::MoveThisPiece(role, on) => format!("Hint: move the {role} on {on}."),
            Self::SecondHintFails => "Another hint shows the move, and counts as a miss.".into(),
            Self::FollowTheArrow(best) => format!("Hint: play {best}, as the arrow shows."),
            Self::Solution(line) => format!("Solution: {line}"),
            Self::Themes(themes) => format!("Themes: {themes}"),
            Self::Rated(from, to, 0 | 1) => format!("Puzzle rating {to} ({:+})", to - from),
            Self::Rated(from, to, streak) => {
                format!("Puzzle rating {to} ({:+}) · {streak} in a row", to - from)
            }
            Self::SeenBefore => "You have seen this one before, so it is not rated.".into(),
            Self::SolverIsNamed => "You will be listed among its solvers.".into(),
            Self::HasSolution => "It has a solution. To set it for a room, send this there:".into(),
            Self::Tried(line) => format!("Variation: {line}"),
            Self::MoveForEitherSide => {
                "Try moves for both sides. The real game is not changed.".into()
            }
            Self::BackToGame => "Back to the game".into(),
            Self::NextPuzzle => "Next puzzle".into(),
            Self::DrillAgain => "Drill again".into(),
            Self::NoExercise => "You have no puzzle or lesson open here.".into(),
            Self::HereItIsAgain => {
                "Here is your board again. If you are stuck, tap a button under it, or type menu."
                    .into()
            }
            Self::Closed => "Your practice board is closed.".into(),
            Self::IsOver => "This one is over.".into(),
            Self::BelongsToAnother => {
                "That board is someone else's. Tap the button for a puzzle of your own.".into()
            }
            Self::IsPrivate => "This one is done in private. Tap the button to go on.".into(),
            Self::GoOnInPrivate => "Go on in private".into(),
            Self::WhichBoard => {
                "You have several boards open. Which is that move for? Tap one, or type its words."
                    .into()
            }
            Self::LegalNowhere => "That move is not legal on any board that you have open.".into(),
        }
    }
}

fn drawn(reason: crate::rules::Reason) -> GamePhrase<'static> {
    GamePhrase::EndedByRules(Ending { reason, winner: None, ply: 0 }, 0)
}

fn thai_failure(failure: Failure) -> String {
    match failure {
        Failure::Draws(reason) => format!("{} ได้แค่เสมอ", drawn(reason).thai()),
        Failure::IsMated => "จะถูกรุกจน".into(),
        Failure::Loses(role) => format!("เสีย{}", thai_name(role)),
        Failure::NoMate => "จะรุกจนไม่ทัน".into(),
        Failure::Count(mate) => format!("หลังตาที่พลาด {}", CoachPhrase::Mate(mate).thai()),
        Failure::WinsNothing => "จะไม่ได้เปรียบอะไร".into(),
        Failure::FallsBehind => "จะตกเป็นรอง".into(),
    }
}

fn english_failure(failure: Failure) -> String {
    match failure {
        Failure::Draws(reason) => format!("{} That is only a draw.", drawn(reason).english()),
        Failure::IsMated => "You would be mated.".into(),
        Failure::Loses(role) => format!("You lose a {role}."),
        Failure::NoMate => "Then there is no mate in time.".into(),
        Failure::Count(mate) => format!("After the slip, {}", CoachPhrase::Mate(mate).english()),
        Failure::WinsNothing => "Then nothing is won.".into(),
        Failure::FallsBehind => "Then you are worse off.".into(),
    }
}
