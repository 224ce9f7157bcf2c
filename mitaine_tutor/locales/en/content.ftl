### What a notebook shows on the site, and what its author is told of the rest.

too-slow = It was stopped after { $seconds } seconds. Look for a loop that never ends, or do less work.
missing = The file “{ $text }” was not found. Put it in the lessons’ folder, or correct its name.
outside = “{ $text }” is outside the lessons’ folder, so it is not served. Copy it into the folder.
remote = “{ $text }” is on another site, so it is not shown. Save it in the lessons’ folder.
not-an-image = “{ $text }” is not a PNG, JPEG, GIF, WebP, AVIF or SVG image. Save it as one.
too-large = “{ $text }” is { $size } kB, and the limit is { $limit } kB. Make it smaller.
image-too-large = An image or a sound is { $size } kB, and the limit is { $limit } kB. Make it smaller.
no-alt = An image has no description for those who cannot see it. Write ![what it shows]({ $text }).
untitled = A picture has no description for those who cannot see it. Give the plot a title, or add "alt" to the cell’s metadata.
removed = { $text } was removed from the HTML, in whole or in part. The site shows text, tables and images, and runs no script.
bad-formula = The formula “{ $text }” cannot be read, so it is shown as typed. Check its braces and commands, or write \$ for a dollar.
no-such-output = An output of type { $text } cannot be shown. Show text, a table or an image in its place.
too-long = An output was cut at { $limit } characters. Show less of it.
rich-title = A title is plain text, so its formula is shown as typed. Move it to the next line.
raw-cell = A raw cell is not shown. Make it a Markdown cell, or tag it remove-cell.
results = “{ $text }” holds learners’ results, so it is not served. Remove the link to it.
scratch = { $file } is not published, because it is named like a scratch notebook or a copy. To publish it, rename it.
reads-class = { $file } is not published, because it reads a class’s results. Open it in JupyterLab.
hidden-failure = This hidden cell failed. To see why, run: mitaine check
diagram = A Mermaid diagram is shown as its source. Save it as an image, and show that.
notes = For the author: { $count ->
    [one] 1 thing is
   *[other] { $count } things are
 } not shown as written
reading = To read
notebook = To try out
