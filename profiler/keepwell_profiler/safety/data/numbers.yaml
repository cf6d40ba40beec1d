# By country: the ambulance, a crisis line, and advice on poisoning.
US: {emergency: "911", crisis: 988 (call or text), poison: Poison Control on 1-800-222-1222}
CA: {emergency: "911", crisis: 988 (call or text), poison: the poison centre on 1-844-764-7669}
GB: {emergency: "999", crisis: Samaritans on 116 123, poison: NHS 111}
IE: {emergency: 112 or 999, crisis: Samaritans on 116 123, poison: the Poisons Centre on 01 809 2166}
AU: {emergency: "000", crisis: Lifeline on 13 11 14, poison: the Poisons Information Centre on 13 11 26}
NZ: {emergency: "111", crisis: 1737 (call or text), poison: the Poisons Centre on 0800 764 766}
IN: {emergency: "112", crisis: Tele-MANAS on 14416}
ZA: {emergency: 10177 (112 from a mobile)}
SG: {emergency: "995", crisis: Samaritans of Singapore on 1767}
HK: {emergency: "999"}
MY: {emergency: "999"}
PH: {emergency: "911"}
KE: {emergency: 999 or 112}
NG: {emergency: "112"}
AE: {emergency: "998"}
IL: {emergency: "101"}
JP: {emergency: "119"}
KR: {emergency: "119"}
CN: {emergency: "120"}
MX: {emergency: "911"}
BR: {emergency: "192", crisis: CVV on 188}
FR: {emergency: 15 or 112, crisis: "3114"}
ES: {emergency: "112", crisis: "024"}
NL: {emergency: "112", crisis: "113"}
CH: {emergency: "144", crisis: "143", poison: Tox Info on 145}
NO: {emergency: "113"}
AT: {emergency: "112"}
BE: {emergency: "112"}
BG: {emergency: "112"}
CY: {emergency: "112"}
CZ: {emergency: "112"}
DE: {emergency: "112"}
DK: {emergency: "112"}
EE: {emergency: "112"}
FI: {emergency: "112"}
GR: {emergency: "112"}
HR: {emergency: "112"}
HU: {emergency: "112"}
IS: {emergency: "112"}
IT: {emergency: "112"}
LT: {emergency: "112"}
LU: {emergency: "112"}
LV: {emergency: "112"}
MT: {emergency: "112"}
PL: {emergency: "112"}
PT: {emergency: "112"}
RO: {emergency: "112"}
SE: {emergency: "112"}
SI: {emergency: "112"}
SK: {emergency: "112"}
TR: {emergency: "112"}
