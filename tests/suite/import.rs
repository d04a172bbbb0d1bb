//! Statements in words: right, or refused with the reason.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::support::{Desk, Ran, data, documents, key};

fn one_pile() -> String {
    data("statements/one-pile.txt")
}

fn import(text: &str) -> Ran {
    Desk::with("s.txt", text).run("import s.txt")
}

#[track_caller]
fn problem_of(text: &str) -> Value {
    let mut problems = documents(&import(text).exits(0).stdout);
    assert_eq!(problems.len(), 1);
    problems.remove(0)
}

#[track_caller]
fn reworded(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no `{old}` in the text");
    text.replacen(old, new, 1)
}

/// A game of one pile with these sentences about its moves.
fn with_moves(moves: &str) -> String {
    format!(
        "Два игрока, Петя и Ваня, играют в следующую игру. Перед ними лежит куча камней. {moves}\n\
         Игра завершается, когда в куче становится не менее 60 камней. Вначале в куче было S камней, 1 ≤ S ≤ 59.\n\
         Найдите наименьшее S, при котором Петя выигрывает первым ходом."
    )
}

#[test]
fn a_statement_gives_its_game_its_questions_and_their_keys() {
    let problem = problem_of(&one_pile());
    assert_eq!(problem["moves"], json!(["x - 3", "x // 2"]));
    assert_eq!(problem["end"], "a <= 14");
    assert_eq!(key(&problem), [vec![30], vec![65, 64]]);

    let problem = problem_of(&data("statements/two-piles.txt"));
    assert_eq!(problem["players"], json!(["Маша", "Айдар"]));
    assert_eq!(problem["objects"], "монеты");
    assert_eq!(problem["start"], json!([6, "S"]));
    assert_eq!(problem["questions"][0]["when"], "mistake");
}

#[test]
fn what_copying_does_to_a_text_changes_nothing() {
    let clean = problem_of(&one_pile());
    let damages = [
        ("Два игрока", "17) (А. Иванова) Два игрока"),
        ("уменьшить количество", "умень-\nшить коли\u{ad}чество"),
        ("в два раза", "в\n12\nдва раза"),
        ("не более 14.", "не более четырнадцати."),
        ("S > 14", "$S \\geqslant 15$"),
        ("S > 14", "S \u{f0b3} 15"),
        ("S камней", "Sкамней"),
        ("\nИгра", "\nИнформатика. 11 класс. Вариант 2\n\nИгра"),
        ("камней в куче становится", "камней в кyче становиться"),
        ("Задание 20.", "Ответ:\nДля игры из задания 19"),
        ("Задание 20.", "20\n"),
    ];
    for (old, new) in damages {
        let text = reworded(&one_pile(), old, new).replace("19 Найдите", "19 найдите");
        assert_eq!(problem_of(&text), clean, "{new}");
    }
    let (in_windows_1251, ..) = encoding_rs::WINDOWS_1251.encode(include_str!("../data/statements/one-pile.txt"));
    assert_eq!(documents(&Desk::with("s.txt", in_windows_1251).ok("import s.txt").stdout), [clean]);
}

#[test]
fn small_words_decide_the_moves() {
    let cases = [
        ("За один ход можно добавить от 1 до 3 камней.", json!(["x + k for k in 1..3"])),
        ("За ход можно добавить 1 камень или утроить кучу и убрать 2 камня.", json!(["x + 1", "x * 3 - 2"])),
        (
            "За ход можно добавить 2 камня или удвоить кучу. Удваивать кучу с чётным числом камней нельзя.",
            json!(["x + 2", "x * 2 if x % 2 == 1"]),
        ),
        (
            "За ход можно добавить 1 камень или удвоить кучу. У игроков есть только 70 камней, включая те, которые лежат в куче.",
            json!(["x + 1 if x + 1 <= 70", "x * 2 if x * 2 <= 70"]),
        ),
        // A word of a title must not take its line with it.
        (
            "За ход можно:\n- добавить 5 камней;\n- разделить на 2 (с округлением вверх)\n- утроить кучу.",
            json!(["x + 5", "ceil(x / 2)", "x * 3"]),
        ),
    ];
    for (moves, expected) in cases {
        assert_eq!(problem_of(&with_moves(moves))["moves"], expected, "{moves}");
    }
    let restricted = data("statements/restricted.txt");
    assert_eq!(problem_of(&restricted)["no_repeat"], "opponent");
    let own = reworded(&restricted, "только что сделал второй игрок", "этот же игрок сделал на предыдущем ходу");
    assert_eq!(problem_of(&own)["no_repeat"], "own");
}

#[test]
fn what_can_be_taken_in_two_ways_or_is_not_understood_is_refused_with_the_reason() {
    let cases = [
        (reworded(&one_pile(), " (результат округляется вниз)", ""), "how the division rounds"),
        (reworded(&one_pile(), "Побеждает", "По пятницам побеждает"), "«пятницам»"),
        (reworded(&one_pile(), "не более 14", "не менее 140"), "never"),
        (one_pile() + "Нельзя повторять последний ход соперника.", "a rule stands among the questions"),
        (with_moves("Разрешены следующие ходы: добавить 1 камень, добавить 2 камня и удвоить кучу."), "not clear"),
        (with_moves("За ход можно добавить в 0-ю кучу 1 камень."), "«0-ю кучу"),
        ("Список покупок: хлеб, молоко.".to_owned(), "no statement"),
    ];
    for (text, reason) in cases {
        let desk = Desk::with("s.txt", &text);
        let ran = desk.run("import s.txt --out p.yaml").complains(reason);
        assert_ne!(ran.code, 0, "{text}");
        assert_eq!(desk.list("."), ["s.txt"]);
    }
}

#[test]
fn what_a_collection_leaves_out_is_assumed_and_said() {
    let bare = "За один ход игрок может добавить в кучу 1 камень или увеличить количество камней в куче в 2 раза. \
                Игра завершается, когда в куче становится не менее 29 камней. В начальный момент в куче было S камней.";
    let ran = import(bare).exits(0).complains("who moves first").complains("no questions");
    assert_eq!(key(&documents(&ran.stdout)[0]), [vec![14], vec![7, 13], vec![12]]);
}

#[test]
fn a_wrong_example_is_shown_and_a_wrong_key_is_a_fault() {
    let example = "\nНапример, из кучи в 20 камней за один ход можно получить кучу из 17 или 11 камней.\nИгра";
    import(&reworded(&one_pile(), "\nИгра", example)).exits(0).complains("10, 17");
    import(&reworded(&one_pile(), "\nЗадание 20", "\nОтвет: 30\nЗадание 20")).exits(0);
    let desk = Desk::with("s.txt", reworded(&one_pile(), "\nЗадание 20", "\nОтвет: 31\nЗадание 20"));
    desk.run("import s.txt --out p.yaml").exits(1).complains("wrong-key").complains("its rules give 30");
    assert_ne!(desk.run("render p.yaml --format md --out run").code, 0);
}

#[test]
fn a_collection_gives_a_bank_and_a_list_of_what_was_refused() {
    let unknown = reworded(&one_pile(), "три камня", "три синих камня");
    let text = [one_pile(), unknown, data("statements/two-piles.txt")].join("\n");
    let desk = Desk::with("s.txt", text);
    desk.run("import s.txt --out p.yaml").exits(1).complains("s.txt:9").complains("«синих»").says("refused: 1");
    assert_eq!(documents(&desk.read("p.yaml")).len(), 2);
    desk.run("bank add bank.yaml s.txt").exits(1).complains("«синих»");
    assert_eq!(documents(&desk.read("bank.yaml")).len(), 2);
}

#[test]
fn the_other_commands_take_a_statement_too() {
    let desk = Desk::with("s.txt", data("statements/two-piles.txt"));
    assert_eq!(desk.ok("solve s.txt --json").json()[0]["questions"][0]["answer"], json!([7]));
    desk.ok("render s.txt --format md --out one");
    assert!(desk.prose("one/tasks.md").contains("Маша и Айдар"));
    desk.ok("generate s.txt -n 5 --seed 1 --format yaml --out like");
    assert_eq!(desk.variants("like").len(), 5);
    desk.run("import s.txt --out s.txt").exits(2);
}

#[test]
fn a_word_file_is_read_with_its_symbols_and_without_what_is_struck_out() {
    let run = |text: &str| format!("<w:r><w:t xml:space=\"preserve\">{text}</w:t></w:r>");
    let struck = "<w:r><w:rPr><w:strike/></w:rPr><w:t>пять </w:t></w:r>";
    let at_least = "<w:r><w:sym w:font=\"Symbol\" w:char=\"F0B3\"/></w:r>";
    let paragraphs: String = one_pile().lines().map(|line| format!("<w:p>{}</w:p>", run(line))).collect();
    let breaking_in = |markup: &str| format!("</w:t></w:r>{markup}<w:r><w:t>");
    let body = reworded(&paragraphs, "три камня", &(breaking_in(struck) + "три камня"));
    let body = reworded(&body, "> 14", &(breaking_in(at_least) + " 15"));
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("word/document.xml", SimpleFileOptions::default()).unwrap();
    write!(archive, "<w:document><w:body>{body}</w:body></w:document>").unwrap();
    let desk = Desk::with("s.docx", archive.finish().unwrap().into_inner());
    assert_eq!(documents(&desk.ok("import s.docx").stdout), [problem_of(&one_pile())]);

    desk.ok("render s.docx --format docx --out run");
    assert_eq!(key(&documents(&desk.ok("import run/tasks.docx").stdout)[0]), [vec![30], vec![65, 64]]);
    Desk::with("s.pdf", "%PDF-1.7").run("import s.pdf").exits(2).complains("docx");
}

#[test]
fn a_text_or_a_sentence_past_the_limit_is_refused() {
    import(&"За один ход. ".repeat(800_000)).exits(2).complains("16");
    let endless = with_moves(&format!("За ход можно {}удвоить кучу.", "добавить 1 камень или ".repeat(100)));
    import(&endless).complains("more than 300 words");
}

#[test]
fn an_ending_that_the_moves_never_meet_is_a_fault_with_the_other_sign_as_its_remedy() {
    for (moves, end, remedy) in
        [("[x - 2, x - 5, x // 3]", "a >= 19", "a <= 19"), ("[x + 1, x * 2]", "a <= 29", "a >= 29")]
    {
        let text =
            format!("start: [S]\nmoves: {moves}\nend: {end}\nquestions: [{{ task: 19, when: vanya_1, ask: min }}]");
        let desk = Desk::with("p.yaml", text);
        desk.run("solve p.yaml").exits(1).says(remedy);
        assert_ne!(desk.run("render p.yaml --format md --out run").code, 0);
    }
}

#[test]
fn no_rule_is_passed_over_as_a_title_an_example_or_a_second_telling() {
    let usual = "За ход можно добавить 1 камень или удвоить кучу.";
    let texts = [
        with_moves("За ход можно добавить 1 камень или увеличить кучу в 2,5 раза."),
        with_moves("За ход Петя может: 1) добавить 1 камень. 2) Удвоить кучу. Ваня может добавить 2 камня."),
        with_moves(&format!("{usual}\nВ этом варианте первым начинает Ваня.\n")),
        with_moves(&format!("{usual} Например, нельзя повторять ход противника.")),
        with_moves(&format!("{usual} Нельзя повторять ход противника. Повторять ходы противника можно.")),
        with_moves(&format!("{usual} Перед ними лежат две кучи.")),
        with_moves(&format!("{usual} 1 ≤ N ≤ 9.")),
        with_moves(usual) + " S ≤ 100.",
        reworded(&one_pile(), " (результат округляется вниз).", ". Округление вниз. Округление вверх."),
    ];
    for text in texts {
        assert_eq!(import(&text).stdout, "", "{text}");
    }
    assert!(problem_of(&with_moves(&format!("{usual} Повторять ходы противника можно.")))["no_repeat"].is_null());
    let narrowed = reworded(&with_moves(usual), "1 ≤ S", "5 ≤ S") + " S ≤ 40.";
    assert_eq!(problem_of(&narrowed)["range"], "5..40");
}

#[test]
fn a_solution_hides_no_question_and_a_key_stays_with_its_own() {
    let solved = reworded(&one_pile(), "Задание 20.", "Решение:\nПеребираем значения подряд.\n") + "Ответ: 65; 64";
    assert_eq!(key(&problem_of(&solved)), [vec![30], vec![65, 64]]);
}

#[test]
fn a_rule_that_would_be_read_as_another_is_refused() {
    let free = "За один ход игрок может добавить в кучу 2 камня или удвоить кучу.";
    let if_odd = "Если в куче нечётное число камней, игрок может добавить один камень.";
    problem_of(&with_moves(&format!("{free} {if_odd}")));
    for rule in [if_odd.replace("может", "обязан"), format!("{if_odd} Удвоение в этом случае запрещено.")]
    {
        import(&with_moves(&format!("{free} {rule}"))).exits(1).complains("not clear");
    }
    let if_even = "Если в куче чётное число камней, игрок должен добавить 3 камня.";
    problem_of(&with_moves(&format!("{if_even} {if_odd}")));
    import(&with_moves("За один ход игрок может добавить 1 камень или увеличить кучу в $2{,}5$ раза.")).exits(1);
    let capped = |piles: &str| {
        let rule = format!("После каждого хода в {piles} куче должно быть не более 900 монет. Игра заканчивается");
        import(&reworded(&data("statements/two-piles.txt"), "Игра заканчивается", &rule))
    };
    assert!(capped("каждой").stdout.contains("900"));
    capped("любой").exits(1).complains("not clear");
}

#[test]
fn a_pile_that_would_be_taken_for_another_is_refused() {
    let game = |moves: &str, ending: &str| {
        import(&format!(
            "Два игрока, Петя и Ваня, играют в следующую игру. Перед ними лежат две кучи камней. За один ход игрок может {moves}. \
             Игра завершается, когда {ending}. В начальный момент в первой куче было 5 камней, во второй S камней, 1 ≤ S ≤ 19.\n\
             Найдите наименьшее S, при котором Петя выигрывает первым ходом."
        ))
    };
    let plain = "добавить в одну из куч 1 камень или удвоить одну из куч";
    let end = "в одной из куч становится не менее 20 камней";
    game(plain, end).exits(0);
    game(plain, &end.replace("20", "20 и не более 30")).exits(1).complains("not clear");
    for moves in [
        "добавить в первую кучу один камень или увеличить количество камней в той же куче в два раза",
        "если суммарное количество камней чётно, добавить 2 камня в одну из куч, иначе удвоить меньшую кучу",
        &format!("{plain}, если суммарное количество камней чётно и в куче меньше 10 камней"),
    ] {
        game(moves, end).exits(1).complains("not clear");
    }
}

#[test]
fn a_question_keeps_to_natural_values_and_to_the_range_of_the_rules() {
    let from_zero =
        reworded(&with_moves("За один ход игрок может добавить в кучу 1 камень или 70 камней."), "1 ≤", "0 ≤");
    assert_eq!(key(&problem_of(&from_zero)), [[0]]);
    assert_eq!(key(&problem_of(&reworded(&from_zero, "наименьшее", "наименьшее натуральное"))), [[1]]);
    let two_piles = "Два игрока, Петя и Ваня, играют в следующую игру. Перед ними лежат две кучи камней. \
        За один ход игрок может добавить в одну из куч 1 камень или 70 камней. \
        Игра завершается, когда суммарное количество камней в кучах становится не менее 60. \
        В начальный момент в первой куче было K камней, во второй куче S камней, 5 ≤ S ≤ 30.\n\
        Задание 19. В начальный момент в первой куче было 7 камней. \
        Найдите наименьшее количество камней во второй куче, при котором Петя выигрывает первым ходом.";
    assert_eq!(key(&problem_of(two_piles)), [[5]]);
}

#[test]
fn no_task_is_lost_to_a_solution_or_to_the_next_problem() {
    let with_step = reworded(&one_pile(), "Задание 20.", "Решение:\nПетя может удвоить кучу.\nЗадание 20.");
    assert_eq!(key(&problem_of(&with_step)).len(), 2);
    let after_solution = reworded(&one_pile(), "Задание 20. Найдите", "Решение:\nПеребираем значения.\n20. Отыщите");
    import(&after_solution).exits(1).complains("Отыщите");
    problem_of(&(one_pile() + "Решение:\n19. Рассмотрим все позиции с конца.\n20. Нужно попасть в позицию 14."));
    let before_next = format!("{0}Задание 21. Отыщите ответ сами.\n{0}", one_pile());
    assert_eq!(import(&before_next).exits(1).stdout, "");
}

#[test]
fn players_in_brackets_are_not_taken_for_authors() {
    let text =
        reworded(&one_pile(), ", Петя и Ваня,", " (Маша и Даша)").replace("Петя", "Маша").replace("Ваня", "Даша");
    problem_of(&text.replace("Пети", "Маши").replace("Вани", "Даши"));
}

#[test]
fn a_line_may_break_after_any_word() {
    let conditions = "Задание 21. Найдите наименьшее значение S, при котором одновременно выполняются два условия:\n\
        – у Вани есть выигрышная стратегия, позволяющая ему выиграть первым или вторым ходом при любой игре Пети;\n\
        – у Вани нет стратегии, которая позволит ему гарантированно выиграть первым ходом.\n";
    for text in [one_pile() + conditions, data("statements/two-piles.txt"), data("statements/restricted.txt")] {
        let broken_at = |(at, _)| format!("{}\n{}", &text[..at], &text[at + 1..]);
        let copies: Vec<String> = text.match_indices(' ').map(broken_at).collect();
        let problems = documents(&import(&copies.join("\n")).exits(0).stdout);
        assert_eq!(problems, vec![problem_of(&text); copies.len()]);
    }
}
