# Identifiers known by shape alone. `near` is a quick pattern to look around (several digits, if not given); `check` names
# a check digit. A number that fails its check is still removed, as a plain ID, if it is long or labelled.
e-mail address:
  kind: EMAIL
  near: '@|[(\[]at[)\]]'
  pattern: (?<![\w.%+'-]) [\w.%+'-]{1,64} (?:@ | \ @\ (?=[a-z][\w-]+\.[a-z]{2}) | \ ?[(\[]at[)\]]\ ?) [^\W\d][\w-]{0,62} (?:\.[\w-]{1,63}){0,6}
    | (?<![\w.%+'-]) [\w.%+'-]{1,64} @ [\w-]{1,63} (?:\.[a-z]{2,63}){1,6}
social media handle:
  kind: USERNAME
  near: '@'
  pattern: (?<![\w.]) @[A-Za-z]\w{3,30} \b(?!\.\w)
web address:
  kind: URL
  near: '://|www\.|WWW\.|\.(?:com|org|net|edu|gov|info|io|co|uk|ie|ca|au|nz|health|example|de|dk|fr|nl|se|fi|ch|cz|pl|hu|ru|br|jp|cn|za|eu)\b'
  pattern: >-
    (?i:\b(?:https?://|ftp://|www\.)) [^\s<>"|]* [^\s<>"|.,;:!?)\]']
    | (?<![\w@.-]) (?:[A-Za-z0-9][\w-]{1,62}\.){1,4}
    (?:com|org|net|edu|gov|info|io|uk|ie|ca|au|nz|health|example|de|dk|fr|nl|se|fi|ch|cz|pl|hu|ru|br|jp|cn|za|eu)\b
    (?:/[^\s<>"|]*[^\s<>"|.,;:!?)\]'])?
home folder:
  kind: USERNAME
  near: 'Users|/home/'
  pattern: '[/\\](?:Users|home)[/\\] (?P<name>[\w.-]{2,40})'
IPv4 address:
  kind: IP_ADDRESS
  pattern: (?<![\w.]) (?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3} (?:25[0-5]|2[0-4]\d|1?\d?\d) (?!\w|\.\d)
IPv6 or hardware address:
  kind: IP_ADDRESS
  near: ':[0-9a-fA-F]{0,4}:'
  pattern: >-
    (?<![\w:]) (?i: (?:[0-9a-f]{1,4}:){5,7}[0-9a-f]{1,4}
    | (?:[0-9a-f]{1,4}:){1,6}(?::[0-9a-f]{1,4}){1,6} ) (?![\w:])
map coordinates:
  kind: PLACE
  pattern: (?<![\w.]) -?\d{1,2}\.\d{4,10} °?\ ?[NS]? ,\ ? -?\d{1,3}\.\d{4,10} (?:°?\ ?[EW]\b)?
North American telephone:
  kind: PHONE
  pattern: >-
    (?<![\w.+-]) (?:(?:\+|00)?1[\ .-]?)? (?:\(\d{3}\)[\ -]? | \d{3}[.–-]\ ? | \d{3}\ (?=\d{3}[\ -]\d{4}(?!\ \d)(?<=-\d{4})))
    \d{3}[\ .–-]\d{4} (?:\ ?(?:x|ext\.?)\ ?\d{1,6})? (?!\d)
international telephone:
  kind: PHONE
  pattern: (?<![\w+]) \+\d{1,3} (?:[\ .-]?\(\d{1,4}\))? (?:[\ .-]?\d){7,12} (?:\ ?(?:x|ext\.?)\ ?\d{1,6})? (?!\d)
UK, Irish or Australian telephone:
  kind: PHONE
  pattern: (?<![\w.,/-]) (?:\(0\d{1,4}\)[\ .-]? | 0\d{1,4}[\ .-] | 1[38]00\ ) \d{3,4}[\ .-]?\d{3,4}
    (?![\w/]|[.-]\d|\ \d{3})
US Social Security number:
  kind: NATIONAL_ID
  pattern: (?<![\w-]) (?:\d{3}-\d\d | \d{3}\ \d\d(?=\ ) | [Xx*•]{3}-[Xx*•]{2}) [\ -]\d{4} (?![\w-])
US Medicare number:
  kind: HEALTH_ID
  pattern: \b [1-9][A-Z][A-Z\d]\d -? [A-Z][A-Z\d]\d -? [A-Z]{2}\d\d \b
NHS number:
  kind: HEALTH_ID
  pattern: (?<![\w.-]) \d{3}\ ?\d{3}\ ?\d{4} (?![\w-])
  check: nhs
UK National Insurance number:
  kind: NATIONAL_ID
  pattern: \b (?i:[A-Z]{2} \ ?\d\d\ ?\d\d\ ?\d\d\ ? [A-D]) \b
Irish PPS number:
  kind: NATIONAL_ID
  pattern: \b \d{7}\ ?[A-W][A-IW]? \b
  check: pps
Canadian Social Insurance number:
  kind: NATIONAL_ID
  pattern: (?<![\w.-])(?<!\d\ ) \d{3}[\ -]\d{3}[\ -]\d{3} (?![\w-]|\ \d)
  check: luhn
Ontario health card:
  kind: HEALTH_ID
  pattern: (?<![\w-]) \d{4}[\ -]\d{3}[\ -]\d{3}[\ -]?[A-Z]{2} \b
Quebec health card:
  kind: HEALTH_ID
  pattern: \b [A-Z]{4}\ ?\d{4}\ ?[0-3]\d{3} \b(?!\ \d)
Australian Medicare number:
  kind: HEALTH_ID
  pattern: (?<![\w.-]) [2-6]\d{3}\ ?\d{5}\ ?\d (?:[\ /-][1-9])? (?![\w-])
  check: australian medicare
Australian tax file number:
  kind: NATIONAL_ID
  pattern: (?<![\w.-])(?<!\d\ ) \d{3}\ \d{3}\ \d{3} (?![\w-]|\ \d)
  check: tfn
payment card:
  kind: ACCOUNT
  pattern: (?<![\w.-]) (?:\d{13,19} | \d{4}(?:[\ -]\d{4}){3} | \d{4}[\ -]\d{6}[\ -]\d{5}) (?![\w-])
  check: luhn
masked account:
  kind: ACCOUNT
  pattern: (?<![\w*•]) (?:[Xx*•]{3,12}[\ -]?){1,4} \d{3,5} (?![\w*]|\.\d)
IBAN:
  kind: ACCOUNT
  pattern: \b [A-Za-z]{2}\d\d (?:[A-Za-z\d]{11,30} | (?:\ [A-Z\d]{4}){2,7}(?:\ [A-Z\d]{1,3})?) \b
  check: iban
vehicle identification number:
  kind: ID
  pattern: \b (?=[A-Z]{0,14}\d)(?=\d{0,14}[A-Z]) [A-HJ-NPR-Z\d]{17} \b
UK number plate:
  kind: ID
  near: '\d\d ?[A-Z]{3}\b'
  pattern: \b (?!CD|CA|IL|BP|HR|RR)[A-Z]{2}[0-27][0-9]\ ?[A-Z]{3} \b
IBAN in groups, whatever its check digits:
  kind: ACCOUNT
  pattern: \b (?i:[A-Z]{2}\d\d \ [A-Z\d]{4}) (?:\ (?=[A-Z]{0,3}\d)[A-Z\d]{4}){2,6} (?:\ \d[A-Z\d]{0,2})? \b
name on a ticket:
  kind: PERSON
  near: '[A-Z]{2}/[A-Z]{2}'
  pattern: \b (?P<name>[A-Z'-]{2,30}/[A-Z]{2,30}(?:\ [A-Z]{1,20})??) \ (?:MRS?|MS|MISS|MSTR) (?=\ *(?:$|[\n|(,]|\ \ |\d))
named day of a year:
  kind: DATE
  pattern: \b (?:Christmas(?:\ Eve|\ Day)?|New\ Year['’]s\ (?:Eve|Day)|Boxing\ Day|Thanksgiving|Halloween) (?=,?\ (?:19|20)\d\d\b)
sort code before an account:
  kind: ACCOUNT
  pattern: (?<![\w-]) \d\d-\d\d-\d\d (?=[\ ,/|]{1,3}(?i:a/c|acc|\d{8}\b))
place named for Our Lady:
  kind: FACILITY
  near: 'Our Lady'
  pattern: \b Our\ Lady\ of (?:\ the)? (?:\ [A-Z][a-z]+){1,3}
