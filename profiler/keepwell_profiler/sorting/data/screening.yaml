# What a scan does not open. Names are compared in lower case.
# A name that a person might give to a folder of papers (build, library, temp, env) does not belong here.
folders:
  It holds programs or their parts.: [node_modules, bower_components, site-packages, dist-packages, __pycache__, venv,
    virtualenv, cmakefiles, deriveddata, program files, program files (x86), programdata, steamapps, anaconda3,
    miniconda3]
  It holds the system's own files.: [appdata, application support, cache, caches, code cache, gpucache, __macosx,
    system volume information, lost+found, "@eadir"]
  It holds deleted files.: [$recycle.bin, recycler, "#recycle"]

folder_endings:
  It holds programs or their parts.: [.app, .framework, .bundle, .xcodeproj, .xcassets, .egg-info, .dist-info, .lproj]
  It is another program's library of media.: [.photoslibrary, .musiclibrary, .imovielibrary, .tvlibrary, .lrdata]

files:
  It is part of a program.: [package.json, package-lock.json, tsconfig.json, composer.json, requirements.txt,
    cmakelists.txt, pom.xml, robots.txt, makefile, dockerfile, androidmanifest.xml]
  It is the system's own file.: [thumbs.db, desktop.ini]

file_endings:
  It is program code.: [.py, .pyi, .ipynb, .js, .mjs, .cjs, .jsx, .ts, .tsx, .vue, .c, .h, .cc, .cpp, .hpp, .cs, .java,
    .kt, .swift, .go, .rs, .rb, .php, .pl, .lua, .r, .scala, .dart, .sh, .bat, .ps1, .ino, .css, .scss, .sql, .xsl,
    .xslt, .xsd, .toml, .ini, .cfg, .lock, .gradle]
  It is a program.: [.exe, .msi, .dll, .so, .dylib, .dmg, .pkg, .deb, .rpm, .apk, .iso, .jar, .class, .pyc, .o, .whl]
  It is sound or video.: [.mp3, .m4a, .aac, .wav, .flac, .ogg, .opus, .wma, .mid, .mp4, .m4v, .mov, .avi, .mkv, .wmv,
    .webm, .mpg, .3gp, .m3u, .srt]
  It is a font, an icon or a drawing.: [.ttf, .otf, .woff, .woff2, .ico, .icns, .svg, .psd, .ai, .stl, .blend]
  It is a shortcut or an unfinished download.: [.lnk, .url, .webloc, .crdownload, .part, .tmp, .swp]
