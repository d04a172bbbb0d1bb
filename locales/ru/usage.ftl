### Mistakes in a command line.

unexpected-argument = непонятный параметр «{ $argument }»

unknown-command = нет команды «{ $name }»

missing-command = не указана команда

missing-arguments = нужно также указать { $arguments }

missing-value = для «{ $argument }» не указано значение

invalid-value = значение «{ $value }» не подходит для «{ $argument }»

conflicting-arguments = «{ $argument }» нельзя указывать вместе с «{ $others }»

repeated-argument = «{ $argument }» можно указать только один раз

bad-command-line = команда записана с ошибкой

whole-number = нужно целое число от { $least } до { $most }

see-help = Чтобы увидеть справку, добавьте --help.
