# Every line is optional. See docs/publishing.md.
name: Dicta
tagline: Air-combat rules that you can try
home: Rules for tabletop air combat, with a calculator beside every rule that needs one. Look it up at the table, try it on the spot, and settle the argument with a link.
about: It takes its name from Oswald Boelcke’s rules of air fighting.
