"""Find the pairs of submissions that share much of their code. docs/marking.md has the method.

lexer         a file as tokens, whether or not it compiles
statements    a program's statements, without what is easy to change
fingerprints  a few nearby statements as a string that renaming does not change
index         which submissions have each fingerprint
pairs         compares a whole class: start here
passages      the lines that one pair shares
"""
