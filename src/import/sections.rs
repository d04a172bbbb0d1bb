//! Sorts what a statement says into its rules and its questions.

use super::asks::{is_about_one_start, is_ask};
use super::claims::is_claim;
use super::grammar::{Node, Tag, find_all};
use super::obstacle::{Obstacle, OrObstacle};
use super::tokens::TASKS;
use super::understanding::Understood;
use crate::message::Message;

/// The nodes of one statement, parted into those of the game and those of each question.
#[derive(Default)]
pub struct Sections<'a> {
    pub rules: Vec<&'a Node>,
    pub questions: Vec<Section<'a>>,
    /// The first thing that is out of place.
    pub obstacle: Option<Obstacle>,
}

/// All that belongs to one question.
#[derive(Default)]
pub struct Section<'a> {
    /// The exam's task, if the heading gives one.
    pub task: Option<i64>,
    /// The heading's number, even if that is none of the exam's.
    pub number: Option<i64>,
    pub nodes: Vec<&'a Node>,
    /// The text's «Ответ: …».
    pub key: Option<&'a Node>,
    /// The heading says that the question is one of the parts of its task.
    pub is_part: bool,
}

impl Section<'_> {
    fn has_ask(&self) -> bool {
        self.nodes.iter().any(|node| is_ask(node))
    }

    /// A reference to the game above says nothing by itself.
    fn is_empty(&self) -> bool {
        self.key.is_none() && self.nodes.iter().all(|node| node.tag == Tag::Reference)
    }

    /// Whether the section says both what to find and, where that is needed, who must win.
    fn is_complete(&self) -> bool {
        self.has_ask() && self.nodes.iter().any(|node| is_claim(node) || is_about_one_start(node))
    }
}

/// Whether the node belongs in a question, so that its sentence may begin one.
fn is_of_a_question(node: &Node) -> bool {
    is_ask(node) || is_claim(node) || matches!(node.tag, Tag::Known | Tag::Given | Tag::Conditions | Tag::Reference)
}

/// Whether the node begins a new question when it follows a complete one.
fn may_begin_question(node: &Node) -> bool {
    is_claim(node) || is_about_one_start(node) || matches!(node.tag, Tag::Known | Tag::Start)
}

/// Whether the node is allowed in a question. Some, such as a start or an example, may stand among the rules too.
fn may_be_in_a_question(node: &Node) -> bool {
    use Tag::{
        Also, Alternative, Either, Example, Excluded, Natural, Possible, Range, Start, TotalRange, UnluckyDefined,
    };
    is_of_a_question(node)
        || matches!(
            node.tag,
            Also | Alternative
                | Either
                | Example
                | Excluded
                | Natural
                | Possible
                | Range
                | Start
                | TotalRange
                | UnluckyDefined
        )
}

/// The exam's task that a `label` gives: 19 in «19» and in «19.4».
fn task_of(label: &Node) -> Option<i64> {
    match label.numbers()[..] {
        [task] | [task, _] if TASKS.contains(&task) => Some(task),
        _ => None,
    }
}

/// The problem of a collection that a `label` gives: «19.4» and «4.1» are both of problem 4.
fn problem_of(label: &Node) -> Option<i64> {
    match label.numbers()[..] {
        [task, problem] if TASKS.contains(&task) => Some(problem),
        [problem, _] => Some(problem),
        _ => None,
    }
}

pub fn sections<'a>(sentences: &'a [Understood]) -> Sections<'a> {
    let mut sorter = SectionSorter::default();
    for sentence in sentences {
        if let Err(obstacle) = sorter.add(sentence) {
            sorter.sections.obstacle.get_or_insert(obstacle);
        }
    }
    let SectionSorter { mut sections, first_task, .. } = sorter;
    sections.questions.retain(|section| !section.is_empty());
    // A heading above the rules may only be the problem's number in a collection. So it is taken for the first
    // question's task only if it is 19, or there is no other question.
    let is_alone = sections.questions.len() == 1;
    if let Some(first) = sections.questions.first_mut() {
        first.task = first.task.or(first_task.filter(|task| is_alone || task == TASKS.start()));
    }
    sections
}

/// Deals the sentences into sections, one after another.
#[derive(Default)]
struct SectionSorter<'a> {
    sections: Sections<'a>,
    /// The task that the heading above the rules gives.
    first_task: Option<i64>,
    /// The number of the problem, by the labels met so far.
    problem: Option<i64>,
}

impl<'a> SectionSorter<'a> {
    fn add(&mut self, sentence: &'a Understood) -> OrObstacle<()> {
        let has_rules = self.sections.rules.iter().any(|rule| matches!(rule.tag, Tag::Moves | Tag::End));
        let heading = sentence.nodes.iter().find(|node| node.tag == Tag::Heading);
        let label = heading.and_then(|heading| heading.child(Tag::Label));
        // A task may be headed by its number alone, as in «19. Известно, что…».
        let bare_task = sentence.tokens[0].marks.item_number.filter(|number| TASKS.contains(number));
        let task = label.and_then(task_of).or(bare_task);
        let belongs_in_question = sentence.nodes.iter().any(is_of_a_question);
        if !has_rules {
            self.first_task = task.or(self.first_task);
        } else if heading.is_some() || bare_task.is_some() {
            let is_part = heading.is_some_and(|heading| heading.has(Tag::Part));
            let number = label.filter(|label| label.numbers().len() == 1).map(Node::number);
            self.sections.questions.push(Section { task, number, is_part, ..Section::default() });
        } else if belongs_in_question && self.begins_question(sentence) {
            let follows_last_task = self.sections.questions.last().is_some_and(|last| last.task == Some(*TASKS.end()));
            if follows_last_task {
                return Err(Obstacle::at(&sentence.nodes[0], Message::TwoQuestionsInTask));
            }
            self.sections.questions.push(Section::default());
        }
        for node in sentence.nodes.iter().filter(|node| node.tag != Tag::Heading) {
            self.place(node)?;
        }
        self.check_labels(sentence)
    }

    /// Whether a sentence with no heading begins a new question, and doesn't go on with the last.
    fn begins_question(&self, sentence: &Understood) -> bool {
        let Some(last) = self.sections.questions.last() else { return true };
        if last.key.is_some() || (last.has_ask() && sentence.says(Tag::Reference)) {
            return true;
        }
        let may_begin = sentence.nodes.iter().any(may_begin_question);
        let asks = sentence.nodes.iter().any(is_ask);
        let is_listed_condition = sentence.tokens[0].marks.bullet && !asks && !sentence.says(Tag::Known);
        let goes_on = sentence.nodes[0].tag == Tag::Also || is_listed_condition;
        last.is_complete() && may_begin && !goes_on
    }

    /// Puts a node into the last question, or into the rules if there is no question yet.
    fn place(&mut self, node: &'a Node) -> OrObstacle<()> {
        let Some(last) = self.sections.questions.last_mut() else {
            if is_ask(node) || is_claim(node) || node.tag == Tag::Key {
                return Err(Obstacle::at(node, Message::QuestionBeforeRules));
            }
            self.sections.rules.push(node);
            return Ok(());
        };
        if node.tag == Tag::Key {
            // A blank «Ответ:» has no children, and gives way to a later key.
            if last.key.is_some_and(|earlier| !earlier.children.is_empty() && earlier != node) {
                return Err(Obstacle::conflict(node));
            }
            last.key = Some(node);
        } else if may_be_in_a_question(node) {
            last.nodes.push(node);
        } else {
            // A rule here may be meant for this question alone or for all of them, so it is refused.
            return Err(Obstacle::at(node, Message::RuleAmongQuestions));
        }
        Ok(())
    }

    /// Fails if the labels are of different problems. A collection may gather the tasks 20 of all its problems
    /// in one place, far from their games.
    fn check_labels(&mut self, sentence: &Understood) -> OrObstacle<()> {
        for label in find_all(&sentence.nodes, Tag::Label) {
            if let Some(problem) = problem_of(label)
                && self.problem.replace(problem).is_some_and(|earlier| earlier != problem)
            {
                return Err(Obstacle::at(label, Message::QuestionOfOtherProblem));
            }
        }
        Ok(())
    }
}
