### How a table was read: its columns, its rows, and what is in doubt.

sheet-of-file = { $file }, лист «{ $sheet }»

numbered-table = Таблица { $number } ({ $place })

table-read = { $table }: строк с учениками — { $count }{ $lines }

table-left-out = { $table } не учитывается: { $why }

bare-column = столбец { $letter }

titled-column = столбец { $letter } «{ $title }»

role-name = фамилия, имя

role-variant = вариант

role-level = уровень

role-task = задание { $task }

role-skip = не учитывается

role-skip-as = не учитывается ({ $content })

content-dates = даты

content-other-people = другие люди

content-keys = верные ответы

content-points = баллы

content-row-numbers = номера строк

row-left-out = строка { $row } «{ $text }» пропущена: { $why }

row-matched = строка { $row }: «{ $typed }» — это { $pupil }

more-such-rows = и ещё таких строк: { $count }

left-out-by-choice = по вашему указанию

hidden-sheet = лист скрыт

other-sheet = список взят с другого листа

sheet-without-works = здесь нет работ учеников этого комплекта

above-header = стоит выше заголовков

title-or-total = заголовок, итог или подпись

nobodys-and-empty = нет ответов, а имя не найдено в комплекте

no-name-in-row = не найдено имя ученика

no-column-of-names = не найден столбец с именами учеников или номерами вариантов

no-column-of-variants = не найден столбец с номерами вариантов, а без него не обойтись: комплект составлен без списка класса

points-for-answers = в столбце { $letter } стоят баллы за задание { $task }, а самих ответов на него нет

column-of-other-task = столбец { $letter } относится к заданию { $task }, но, похоже, в нём ответы на задание { $other }

second-header = со строки { $row } начинается другая таблица, и задания в ней стоят в других столбцах
    .hint = перенесите каждую таблицу на отдельный лист или расположите в них столбцы в одном порядке

bad-choice = указание «{ $choice }» непонятно: такой таблицы, столбца или строки нет либо после знака «=» указано недопустимое значение
    .hint = примеры: --column C=19, --row "5=Ли Ян", --table 2=skip; для второй таблицы — 2:C=19

table-in-doubt = { $table }: таблицу не удалось прочитать однозначно{ $lines }

answers-elsewhere = похоже, ответы учеников на задание { $task } стоят в столбце { $letter }, а не под заголовком этого задания

has-left = ученик отмечен как выбывший

role-class = класс
