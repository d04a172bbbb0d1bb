### The form for a problem of one's own, and whatever else only the page asks for.

number-wanted = { $field }: впишите целое неотрицательное число без пробелов

field-pile = Начальная позиция, число № { $number }

field-move = Ход № { $number }

field-question = Номер задания в вопросе № { $number }

field-end = Конец игры

field-overshoot = Граница перебора

field-range = Значения S

needs-two-piles = Ход № { $number }: такой ход возможен только в игре с двумя кучами

ask-instead = Можно спросить иначе: { $when }; найти { $ask }. Ответ: { $answer }.

no-replacement = не нашлось другой игры этого вида, ответы к которой отличались бы от ответов соседей

no-run-in-archive = в архиве нет файла variants.yaml или их там несколько
    .hint = распакуйте архив и выберите файл variants.yaml нужного комплекта
damaged-archive = архив повреждён или скопирован не целиком
    .hint = скопируйте или скачайте его заново

more-notes = есть и другие замечания; показаны только первые

own-family = своя задача

move-changes-nothing = Ход № { $number } не меняет кучу: впишите другое число

signed-number-wanted = { $field }: впишите целое число без пробелов

field-start = Начальная позиция в вопросе № { $number }

ask-this-instead = Можно спросить иначе: { $ask }.

## The choices of the form, each under `choice-`, its list and its name.

choice-action-add = добавить
choice-action-take = убрать
choice-action-multiply = увеличить в несколько раз
choice-action-divide-down = разделить, округлив вниз
choice-action-divide-up = разделить, округлив вверх
choice-action-divide-exactly = разделить, если делится нацело
choice-action-add-up-to = добавить от 1 до…
choice-action-take-up-to = убрать от 1 до…
choice-action-add-other = добавить столько, сколько в другой куче
choice-action-pass = пропустить ход
choice-action-power = возвести в степень
choice-action-shift = сдвинуть фишку на…
choice-pile-any = в любой куче
choice-pile-first = в первой куче
choice-pile-second = во второй куче
choice-pile-third = в третьей куче
choice-guard-always = всегда
choice-guard-even = если число чётное
choice-guard-odd = если число нечётное
choice-guard-once = один раз за игру
choice-guard-otherwise = а если не делится, убрать…
choice-measure-sum = сумму
choice-measure-product = произведение
choice-measure-some = хотя бы одно из чисел позиции
choice-measure-every = каждое из чисел позиции
choice-measure-distance = расстояние до начала координат
choice-relation-at-least = не менее
choice-relation-at-most = не более
choice-relation-exactly = ровно
choice-relation-more-than = больше
choice-winner-last = выигрывает
choice-winner-misere = проигрывает
choice-winner-overshoot = выигрывает, если получил не более…
choice-repeats-allowed = разрешено
choice-repeats-opponent = нельзя повторять ход противника
choice-repeats-own = нельзя повторять свой ход
choice-when-mistake = Ваня выигрывает первым ходом после неудачного хода Пети
choice-when-mistake-and-not-petya-1 = Петя не может выиграть сразу, а Ваня выигрывает после неудачного хода Пети
choice-when-mistake-and-not-vanya-1 = Ваня выигрывает первым ходом после неудачного хода Пети, но не после любого
choice-when-line-some-some = Ваня выигрывает первым ходом при какой-нибудь игре
choice-when-petya-1 = Петя выигрывает первым ходом
choice-when-vanya-1 = Ваня выигрывает первым ходом при любой игре Пети
choice-when-petya-2 = Петя выигрывает вторым ходом, но не первым
choice-when-vanya-2 = Ваня выигрывает первым или вторым ходом, но не всегда первым
choice-when-petya-3 = Петя выигрывает за три хода, но не за два
choice-when-vanya-3 = Ваня выигрывает за три хода, но не за два
choice-when-petya-any = Петя выигрывает за любое число ходов
choice-when-vanya-any = Ваня выигрывает за любое число ходов
choice-when-line-some-some-some = Петя выигрывает вторым ходом при какой-нибудь игре
choice-when-line-every-some-every-some = Ваня выигрывает ровно вторым ходом при любой игре Пети
choice-when-vanya-2-and-line-some-some = Ваня выигрывает за два хода, а при ошибке Пети — за один
choice-ask-min = наименьшее S
choice-ask-max = наибольшее S
choice-ask-two-smallest = два наименьших S
choice-ask-two-largest = два наибольших S
choice-ask-min-max = наименьшее и наибольшее S
choice-ask-one = единственное S
choice-ask-two = оба значения S
choice-ask-three = все три значения S
choice-ask-all = все значения S
choice-ask-sum = сумму значений S
choice-ask-product = произведение значений S
choice-ask-middle = S, стоящее посередине
choice-ask-two-middle = два S, стоящих посередине
choice-ask-count = количество значений S
choice-ask-three-smallest = три наименьших S
choice-ask-any-one = любое подходящее S
choice-ask-any-two = любые два S
choice-ask-any-three = любые три S
choice-ask-winner = кто выигрывает
choice-ask-length = сколько ходов нужно победителю
choice-ask-winning-move = выигрышный первый ход
choice-objects-stones = камни
choice-objects-matches = спички
choice-objects-coins = монеты
choice-objects-sweets = конфеты
choice-objects-own = другие предметы…
choice-objects-numbers = числа на доске
choice-objects-plane = фишка на плоскости
choice-unknown-pile = в начальной позиции
choice-unknown-threshold = в условии конца игры
choice-unknown-none = нет: вопросы об одной позиции
choice-owner-both = ход есть у обоих
choice-owner-petya = только у первого игрока
choice-owner-vanya = только у второго игрока

## The documents of a run, under `choice-booklet-`.

choice-booklet-tasks = Варианты
choice-booklet-answers = Ответы
choice-booklet-solutions = Решения
choice-booklet-lesson = Ученикам
choice-booklet-slides = Слайды
choice-booklet-teacher = Учителю
choice-lesson-1 = Урок 1. Одна куча
choice-lesson-2 = Урок 2. Две кучи
choice-lesson-3 = Урок 3. Программа

no-replacement-in-bank = в банке не осталось задачи, которую можно поставить на это место

bank-not-at-hand = комплект составлен из банка, которого здесь нет, поэтому замену взять неоткуда

one-problem-wanted = на место одной задачи можно поставить только одну

end-otherwise = Возможно, в поле «Игра завершается…» нужно «{ $relation }».

range-instead = Поля «S от» и «S до» отсекают подходящие значения. Если взять все значения S, ответ: { $answer }.

form-wants-name-forms = впишите в поле игрока четыре формы имени через запятую: кто, у кого, кому, за кого. Например: Анри, Анри, Анри, Анри

form-wants-noun-forms = впишите в поле «Формы слова» четыре формы, как в образце: одна скрепка, две скрепки, пять скрепок, все скрепки

form-wants-two-names = впишите разные имена в поля «Первый игрок» и «Второй игрок»

form-wants-start = для вопроса об одной позиции впишите её числа в поле «Из позиции»

form-wants-unknown = для такого вопроса нужна неизвестная: выберите в поле «Неизвестная S», где она стоит

form-range-is-empty = в поле «S от» число больше, чем в поле «S до»

move-needs-larger-number = Ход № { $number }: впишите число, не меньшее 2
