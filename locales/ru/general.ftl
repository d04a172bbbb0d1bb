### What every message is framed with, and what the system says.

verbatim = { $text }

place-line = { $file }, строка { $line }

about = { $subject }: { $text }

hint = совет: { $text }

did-you-mean = возможно, имелось в виду «{ $name }»

use-one-of = допустимые значения: { $names }

cancelled = работа отменена

system-error = { $kind ->
        [NotFound] такого файла или папки нет
        [PermissionDenied] нет доступа
        [AlreadyExists] это имя уже занято
        [StorageFull] на диске не осталось места
        [QuotaExceeded] отведённое вам место на диске закончилось
        [FileTooLarge] файл не помещается на диск
        [ReadOnlyFilesystem] диск защищён от записи
        [IsADirectory] это папка, а не файл
        [NotADirectory] на месте папки находится файл
        [DirectoryNotEmpty] папка не пуста
        [InvalidFilename] имя слишком длинное или содержит недопустимые знаки
        [CrossesDevices] папка находится на другом диске
        [ResourceBusy] файл занят другой программой
        [OutOfMemory] не хватает памяти
        [BrokenPipe] программа, читавшая результат, закрыта
       *[other] сбой операционной системы (код { $number })
    }

cant-write-output = не удалось вывести результат: { $cause }

file-too-large = файл слишком велик: допускается не больше { $megabytes } МБ

not-text = строка { $line } не читается как текст: файл повреждён или это не текстовый файл
    .hint = сохраните его как обычный текст в кодировке UTF-8
