# Common short words. Any that is also an English word, a name or a clinical abbreviation is left out
# (die, per, con, mg, na, ca, se, et, os, od, po, pa, ha, mi, ed, er).
english: [the, and, of, to, with, for, is, was, are, were, has, have, had, you, your, this, that, on, at, from, by, not,
  be, will, she, he, her, his, my, we, our, it, or, if, please, name, date, daily, been, after, result, results]

others:
  Spanish: [de, la, el, los, las, del, que, en, y, una, un, por, para, su, sus, es, está, fue, tiene, pero, como, más,
    cada, años, día, días, fecha, paciente, nombre, nacimiento, tratamiento, diagnóstico, alergia, alergias, resultado,
    usted, desde, muy, también, toma, tomar, horas, estimado, estimada, sangre]
  French: [de, la, le, les, des, du, un, une, en, que, qui, dans, avec, sur, est, sont, vous, votre, nous, elle, il, au,
    aux, je, ne, une, été, jour, jours, ans, nom, naissance, traitement, comprimé, matin, soir, depuis, résultat, mois]
  German: [der, das, und, ist, nicht, ein, eine, einer, den, dem, des, von, zu, zur, bei, für, auf, sich, sie, wir, ich,
    wurde, nach, keine, sehr, täglich, geburtsdatum, patientin, befund, frau, herr, seit, oder, auch, wird]
  Portuguese: [de, que, da, dos, das, em, um, uma, não, para, por, foi, são, está, seu, sua, ao, pelo, pela, anos, dia,
    paciente, nome, nascimento, tratamento, alergia, resultado, você, também, há]
  Italian: [di, il, la, che, della, del, dei, delle, una, un, è, sono, nel, nella, alla, gli, le, più, anni, giorno,
    paziente, nome, nascita, terapia, compressa, anche, dopo, si]
  Dutch: [de, het, een, en, voor, niet, zijn, bij, ook, naar, heeft, wordt, uw, ik, wij, geen, dag, geboortedatum, naam]
  Polish: [się, nie, jest, że, oraz, dla, przez, przy, jak, czy, pacjent, pacjentka, urodzenia, dziennie, badanie,
    wynik, leczenie, rozpoznanie, zalecenia, lat, bez]
  Romanian: [și, în, cu, este, pentru, din, care, sau, fost, pacientul, pacienta, ani, zi, tratament, nu, de, la]
  a Scandinavian language: [och, og, att, är, det, som, på, för, inte, ikke, av, har, jag, jeg, ett, från, fra, dagligen]
  Finnish: [ja, ei, että, oli, ovat, mutta, myös, potilas, potilaan, kanssa, päivässä, jälkeen]
  Turkish: [bir, bu, için, ile, olarak, olan, günde, hasta, hastanın, tarihi, doğum, tedavi, yok, sonra]
  Vietnamese: [và, của, là, có, không, được, bệnh, nhân, ngày, cho, với, các, trong, thuốc, uống]
  Tagalog: [ang, mga, sa, ay, hindi, siya, ako, kung, iyong, araw, gamot, pasyente, niya, ito]
  Indonesian: [yang, dengan, untuk, tidak, dari, ini, itu, pada, pasien, sehari, obat, tanggal, lahir]
  Welsh: [yn, yr, y, ac, mae, eich, ei, wedi, gan, chi, bod, ar, gyfer, annwyl, gyda, bydd]
  Irish: [agus, tá, ar, bhí, ní, sé, sí, seo, atá, chun, leis, bhfuil, dáta]
