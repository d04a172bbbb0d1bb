### Expressions, moves and conditions.

expression-too-long = выражение слишком длинное: допускается не больше { $limit } { $limit ->
        [one] знака
       *[other] знаков
    }

expression-too-deep = в выражении слишком много вложенных скобок: допускается не больше { $limit } { $limit ->
        [one] уровня
       *[other] уровней
    }

number-too-large = число { $number } больше допустимого ({ $limit })

unexpected-character = в записи «{ $text }» непонятный знак «{ $character }»
    .hint = в выражениях можно использовать + - * // %, сравнения, and, or, not, min, max, abs, ceil, is_prime

numbers-are-whole = числа должны быть целыми; диапазон записывается так: 1..92

write-logic-in-words = «и», «или», «не» записываются словами and, or, not

unbalanced-brackets = в записи «{ $text }» есть скобка без пары
    .hint = внутри [ ] и {"{"} {"}"} запятая разделяет значения, поэтому выражение с запятой возьмите в кавычки: "(a + 1, b)"

unexpected-token = в записи «{ $text }» стоит «{ $found }» там, где ожидается { $wanted }

unexpected-end = запись «{ $text }» обрывается там, где ожидается { $wanted }

wanted-sign = «{ $sign }»

wanted-end = конец выражения

wanted-operand = число или буквенное обозначение

wanted-condition = условие, например petya_2

compare-with-two-signs = для сравнения пишите ==, >= или <=

name-the-pile-first = сначала назовите кучу: x * 2, x + 1

list-needs-brackets = список пишите в квадратных скобках, например [7, S], или по одному пункту в строке

sign-missing = возможно, пропущен знак действия: удвоенное x записывается как 2 * x

not-a-condition = «{ $text }» — это число, а нужно условие
    .hint = добавьте сравнение: a + b >= 100

not-a-range = «{ $text }» не похоже на диапазон
    .hint = пишите «1..92», а если верхней границы нет — «20..»

pile-after-for = в записи «{ $text }» после for стоит { $name }, но этой буквой обозначена куча
    .hint = возьмите другую букву: for k in 1..3

move-of-other-piles = в игре { $piles } { $piles ->
        [one] куча
        [few] кучи
       *[other] куч
    }, а в записи «{ $text }» — { $found }

no-pile-named = в записи «{ $text }» не названа куча
    .hint = ход записывается так: x + 1 или x - 2

unclear-pile = из записи «{ $text }» неясно, какая куча меняется
    .hint = ход в любую кучу записывается как x + 1, а только в первую — как (a + 1, b)

empty-for = в записи «{ $text }» диапазон после for пуст
    .hint = сначала пишите меньшее число: 1..3

condition-for-number = в записи «{ $text }» условие стоит там, где нужно число

number-for-condition = в записи «{ $text }» число стоит там, где нужно условие
    .hint = сравнение нужно в каждой части: a >= 50 or b >= 50

bare-division = в записи «{ $text }» не указано, как округлять при делении
    .hint = пишите x // 2 для округления вниз или ceil(x / 2) для округления вверх: ответы получаются разные

needs-two-numbers = в записи «{ $text }» функции { $name } нужно не меньше двух чисел

takes-one-number = в записи «{ $text }» функции { $name } нужно ровно одно число

unknown-function = в записи «{ $text }» неизвестная функция «{ $name }»

one-division-only = в скобках должно быть одно деление: ceil(x / 2), ceil((x + 1) / 3)

unknown-name = в записи «{ $text }» неизвестное обозначение «{ $name }»
    .hint = здесь нужно число

too-many-conditions = в записи «{ $text }» слишком много условий: допускается не больше { $limit }

unknown-condition = в записи «{ $text }» неизвестное условие «{ $name }»

question-too-deep = в записи «{ $text }» слишком много ходов: допускается не больше { $limit }

division-by-zero = деление на ноль

overflow = получается слишком большое число (длиннее 64 бит)

rule-fails = не удалось вычислить правило «{ $rule }» в позиции { $position }: { $fault }

guard-the-rule = добавьте к правилу условие, например: x // y if y > 0

use-smaller-numbers = сделайте игру короче или возьмите числа поменьше

start-fails = не удалось вычислить размер начальной кучи «{ $pile }» при S = { $value }: { $fault }

number-fails = не удалось вычислить выражение «{ $text }»: { $fault }

too-many-moves = правило «{ $rule }» даёт из позиции { $position } слишком много ходов: допускается не больше { $limit }

choice-has-three-parts = выбор состоит из трёх частей: x + 1 if x < 9 else x * 2

negative-power = отрицательная степень

bad-line = «{ $text }»: после line в скобках перечисляются слова some и every
    .hint = пишите в кавычках: when: "line(some, every, some)"

line-of-too-many-plies = «{ $text }»: в line может быть не больше { $limit } ходов
