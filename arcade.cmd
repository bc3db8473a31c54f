@echo off
rem Runs arcade. In a clone it first builds the jar, if that is missing or older than its sources.
setlocal
set "ARCADE_DIR=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo arcade needs Java 17 or later. Install it, or set JAVA_HOME to where it is. 1>&2
  exit /b 1
)

set "JAR=%ARCADE_DIR%arcade.jar"
if not exist "%ARCADE_DIR%pom.xml" goto run
set "JAR=%ARCADE_DIR%host\target\arcade.jar"
if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ARCADE_DIR; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $sources = @(Get-Item pom.xml, games\pom.xml, host\pom.xml) + @(Get-ChildItem -Recurse games\src\main, host\src\main, hardware-profiles); exit @($sources | Where-Object LastWriteTime -gt $built).Count"
if not errorlevel 1 goto run

:build
echo Building arcade... 1>&2
pushd "%ARCADE_DIR%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package 1>&2
set "FAILED=%ERRORLEVEL%"
popd
if not "%FAILED%"=="0" (
  echo The build failed. It needs Maven 3.8 and a JDK 17, or later ones, and the first time a way to Maven Central. 1>&2
  exit /b 1
)

:run
"%JAVA%" -XX:+UseSerialGC -Xms16m -Xmx256m -Xmn8m -XX:TieredStopAtLevel=1 -jar "%JAR%" %*
exit /b %ERRORLEVEL%
