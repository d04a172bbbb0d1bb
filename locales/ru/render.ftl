### Templates and the files of a run.

no-templates = в папке нет ни одного шаблона
    .hint = шаблоны для правки создаёт команда kamni init

unknown-template = в программе нет шаблона с именем «{ $name }»

doubled-template = { $first } и { $second } — один и тот же шаблон с разными правками
    .hint = оставьте один из двух файлов

broken-template = ошибка в шаблоне: { $kind ->
        [syntax] нарушена запись тега или выражения
        [undefined] значение «{ $name }» не определено
        [unknown] неизвестное имя «{ $name }»
        [doubled] «{ $name }» определено дважды
       *[other] его не удалось заполнить
    }
    .hint = сравните его с исходным шаблоном, который создаёт команда kamni init; подробности на английском покажет --lang en

unknown-kind = в шаблоне нет формулировки для «{ $kind }», а в этой игре она нужна
    .hint = допишите её по образцу шаблона, который создаёт команда kamni init, или удалите этот файл: тогда будет взят встроенный

template-without-content = ошибка в шаблоне: в нём нет вставки {"{"}{"{"} content | safe {"}"}{"}"}

unknown-picture = в шаблоне указан рисунок «{ $name }», а такого нет

too-long-for-half = вариант не помещается на половине листа; уберите --two-per-page

no-pdf = эта сборка kamni не умеет создавать PDF
    .hint = укажите --format html или соберите программу с поддержкой PDF

missing-characters = в шрифте PDF нет этих знаков, и вместо них напечатаются прямоугольники: { $characters }

split-into-volumes = файл { $first } разбит на { $count } { $count ->
        [one] часть
        [few] части
       *[other] частей
    }; последняя — { $last }

solution-cut-short = решение варианта { $variant } напечатано не полностью: { $cause }

cant-make-word = не удалось создать файл Word

cant-draw-picture = не удалось нарисовать рисунок для файла Word

cant-make-spreadsheet = не удалось создать таблицу: возможно, в ней слишком много строк, слишком длинный текст или недопустимое название листа
