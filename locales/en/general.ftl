### What every message is framed with, and what the system says.

verbatim = { $text }

place-line = { $file }:{ $line }

about = { $subject }: { $text }

hint = hint: { $text }

did-you-mean = did you mean `{ $name }`?

use-one-of = use one of: { $names }

cancelled = the work was cancelled

system-error = { $detail }

cant-write-output = can't write the output: { $cause }

file-too-large = the file is over the limit of { $megabytes } MB

not-text = line { $line } is not text: the file is damaged, or is no text file
    .hint = save it as plain text in UTF-8
