; Installs the game for one user, with no administrator.
; It removes only what it put there. The player's records are in Saved Games, which it never names.

!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode ; all that NSIS's own download has
!endif

!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh

!define PROGRAM "blackbox-game"
!define EXE "$INSTDIR\${PROGRAM}.exe"
!define SHORTCUT "$SMPROGRAMS\Black Box.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${PROGRAM}"

Name "Black Box"
BrandingText "Black Box ${VERSION}"
OutFile "installer.exe"
InstallDir "$LOCALAPPDATA\Programs\Black Box"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define MUI_ICON "icon.ico"
!define MUI_UNICON "icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_RUN "${EXE}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(RECORDS_STAY)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SpanishInternational

LangString WELCOME ${LANG_ENGLISH} "This puts Black Box in your Start menu. If you have played before, your games and records stay as they are."
LangString WELCOME ${LANG_GERMAN} "Black Box kommt in dein Startmenü. Wenn du schon gespielt hast, bleiben deine Spiele und Ergebnisse erhalten."
LangString WELCOME ${LANG_SPANISHINTERNATIONAL} "Black Box se añadirá a tu menú Inicio. Si ya has jugado, tus partidas y resultados se conservan."
LangString RECORDS_STAY ${LANG_ENGLISH} "This removes Black Box. Your games and records stay in Saved Games."
LangString RECORDS_STAY ${LANG_GERMAN} "Black Box wird entfernt. Deine Spiele und Ergebnisse bleiben in „Gespeicherte Spiele“."
LangString RECORDS_STAY ${LANG_SPANISHINTERNATIONAL} "Se quitará Black Box. Tus partidas y resultados se quedan en «Juegos guardados»."
LangString STILL_OPEN ${LANG_ENGLISH} "Black Box is still open. Close it, and try again."
LangString STILL_OPEN ${LANG_GERMAN} "Black Box ist noch geöffnet. Schließe es und versuche es noch einmal."
LangString STILL_OPEN ${LANG_SPANISHINTERNATIONAL} "Black Box sigue abierto. Ciérralo y vuelve a intentarlo."

; An upgrade begins with this too, since an old library among the new ones could be loaded.
!macro RemoveTheProgram
  try_again:
  Delete "${EXE}" ; fails while the game runs, before anything else is touched
  ${If} ${FileExists} "${EXE}"
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDRETRY try_again
    Abort
  ${EndIf}
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\icon.png"
!macroend

Section
  ${If} ${FileExists} "${EXE}"
    !insertmacro RemoveTheProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${EXE}"

  WriteRegStr HKCU "${LISTING}" "DisplayName" "Black Box"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "${EXE}"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" "EstimatedSize" $0
SectionEnd

Section Uninstall
  !insertmacro RemoveTheProgram
  Delete "${SHORTCUT}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR" ; only if it is empty, so that anything of the player's stays
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
