### What is wrong in mitaine.toml.

unread = { $file } cannot be read. { $cause }
at-line = { $file }, line { $line }: { $cause }
syntax = “{ $text }” cannot be read. Write a key, = and a value: text in straight quotes ("Chez Mamie"), a whole number (1000), or true or false in small letters.
said-twice = “{ $text }” sets again what an earlier line has set.
twice = { $key } is set twice.
unknown = there is no key “{ $text }”. The nearest is { $where ->
    [here] { $key }.
    [top] { $key }, which goes at the top of the file.
   *[other] { $key }, which goes under [{ $where }].
}
misplaced = { $key } goes { $where ->
    [top] at the top of the file, before any [heading].
   *[other] under [{ $where }].
}
not-a-table = { $key } is a heading. Write [{ $key }] on a line, and its keys below it.
not-a-switch = { $key } must be true or false, with no quotes.
not-a-language = language must be "en" or "fr", not “{ $text }”.
not-a-name = { $key } must be text in quotes, of { $most } characters at most.
not-a-number = { $key } must be a whole number from { $least } to { $most }, with no quotes.
misnamed = “{ $text }” is not read, because of its name. Rename it { $file }, saved as plain text. Your computer may hide the end of a file’s name: show the extensions to see all of it.
two-files = “{ $text }” differs from { $file }, and only { $file } is read. Keep the one that you mean under that name, and remove the other.
not-an-address = rooms must be a web address in quotes, such as "https://rooms.club.example".
