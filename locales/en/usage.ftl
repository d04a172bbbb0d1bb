### Mistakes in a command line.

unexpected-argument = unexpected argument '{ $argument }' found

unknown-command = unrecognized subcommand '{ $name }'

missing-command = a command is required

missing-arguments = the following required arguments were not provided: { $arguments }

missing-value = a value is required for '{ $argument }' but none was supplied

invalid-value = invalid value '{ $value }' for '{ $argument }'

conflicting-arguments = the argument '{ $argument }' cannot be used with '{ $others }'

repeated-argument = the argument '{ $argument }' cannot be used multiple times

bad-command-line = { $detail }

whole-number = it must be a whole number from { $least } to the limit of { $most }

see-help = For more information, try '--help'.
