; Installs the folder FILES for the current user. The player's games and settings are elsewhere, and
; neither this nor the uninstaller touches them. CMake defines FILES, ICON, OUTPUT and VERSION.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define NAME "Tic-Tac-Toe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\tictactoe"

Name "${NAME}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\tictactoe"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tictactoe.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. Your games and settings are kept."
!include MUI2.nsh
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
    SetOutPath "$INSTDIR"
    File "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\tictactoe.exe"
    WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\tictactoe.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    ; Windows does not delete a program that is running.
    retry:
    ClearErrors
    Delete "$INSTDIR\tictactoe.exe"
    IfErrors 0 deleted
    MessageBox MB_RETRYCANCEL "Close ${NAME} first." /SD IDCANCEL IDRETRY retry
    Abort

    ; Each by name, because the folder may hold the player's own files.
    deleted:
    Delete "$INSTDIR\tictactoe.com"
    Delete "$INSTDIR\licences.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
