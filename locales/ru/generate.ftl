### Making variants, and banks.

not-recipe-or-file = нет ни встроенного рецепта, ни файла с именем «{ $name }»

unknown-recipe = встроенного рецепта «{ $name }» нет

too-many-recipes = в файле слишком много рецептов или задач-образцов: допускается не больше { $limit }
    .hint = выбрать задачи из большого банка можно командой kamni bank draw

no-recipe-of-level = в «{ $name }» нет рецептов уровня { $level }
    .hint = укажите только уровень, без рецепта: задачи будут взяты из всех рецептов этого уровня

nothing-to-vary = в этой задаче нет чисел, которые можно было бы менять
    .hint = напишите рецепт с полем params; образец создаёт команда kamni init

too-few-games = в «{ $name }» слишком мало корректных игр: нужно { $asked }, а нашлось { $sound }{ $more }
    .hint = уменьшите число вариантов или расширьте выбор игр

too-alike = в «{ $name }» корректных игр достаточно ({ $sound }), но ответы у них слишком похожи: удалось подобрать только { $picked } из { $asked } так, чтобы среди { $window } вариантов подряд не было одинаковых наборов ответов, а у соседних вариантов различались все ответы{ $more }

allow-similar = укажите -n { $picked } --seed { $seed }, или добавьте --allow-similar (тогда вариантов может быть до { $sound }), или расширьте выбор игр

fruitless-count = ; поиск остановлен после { $limit } { $limit ->
        [one] неудачной попытки
       *[other] неудачных попыток
    } подряд

fruitless-work = ; поиск остановлен, потому что слишком долго не находилось ни одной корректной игры

rejections = . Отклонено игр — { $count }:{ $reasons }

rejected-by-constraint = не выполнено условие where

rejected-for-fault = задание { $task }: { $fault }

rejected-as-endless = игра может не закончиться

rejected-as-unplayable = при некоторых S из диапазона игра уже завершена или нет ходов

rejected-for-identical-moves = два одинаковых хода или ход, который ничего не меняет

rejected-for-zero-count = количество подходящих значений равно нулю

rejected-for-end-of-range = ответ совпадает с границей диапазона

rejected-for-careless-luck = программа с ошибкой (any вместо all) даёт все верные ответы

rejected-for-broken-rule = ошибка в вычислениях, например: { $example }

rejected-as-duplicate = такая же игра уже встречалась

rejected-as-excluded = игра исключена или уже есть

bad-count = число вариантов должно быть от 1 до { $limit }

fewer-than-pupils = в списке { $pupils } { $pupils ->
        [one] ученик
        [few] ученика
       *[other] учеников
    }, а вариантов запрошено только { $count }
    .hint = уберите -n или добавьте --shared, чтобы раздать эти варианты по кругу

too-few-problems = в списке { $pupils } { $pupils ->
        [one] ученик
        [few] ученика
       *[other] учеников
    }, а задач только { $count }

similar-variants = у { $count } { $count ->
        [one] варианта
       *[other] вариантов
    } в конце комплекта ответы могут совпадать с ответами других вариантов

problem-lacks-tasks = в задаче { $id } нет заданий с такими номерами: { $tasks }
    .hint = номера её заданий: { $own }

no-such-task = ни в одной задаче нет задания { $task }
    .hint = проверьте значение --tasks

no-such-family = в банке { $bank } нет задач вида «{ $family }»

not-added = не добавлено: { $fault }

bank-too-large = банк получится слишком большим: допускается не больше { $megabytes } МБ
    .hint = заведите ещё один банк

no-such-id = нет задачи с именем или номером «{ $id }»

position-of-other-piles = после --position { $found ->
        [one] указана
        [few] указаны
       *[other] указано
    } { $found } { $found ->
        [one] куча
        [few] кучи
       *[other] куч
    }, а в игре — { $piles }
    .hint = перечислите кучи через запятую: --position 7,23

limit-the-depth = добавьте --depth 4: для первых ярусов достаточно короткого перебора

rejected-as-unlike = другой уровень, вид или трудоёмкость

do-without-even = близких по трудоёмкости игр не хватает: уменьшите число вариантов или уберите --even

kept-though-unlisted = этих учеников больше нет в списке, но их варианты оставлены в конце комплекта: { $names }

variants-changed = у { $count } { $count ->
        [one] ученика
       *[other] учеников
    } теперь не тот вариант, что был в заменённом комплекте: { $names }. Прежние варианты сохранены в файле { $kept }; если листы уже розданы, повторите команду, указав этот файл после --keep
